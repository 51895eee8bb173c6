## The box that a moveset steers. It owns sweeping, floors, corners, carrying and crushing.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFace := preload("face.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlineObstacles := preload("obstacles.gd")
const _GhostlineSlopes := preload("slopes.gd")
const _GhostlineSurface := preload("surface.gd")

## What a hero takes along into the next room.
const MOTION: Array[StringName] = [
	&"x",
	&"y",
	&"speed_x",
	&"speed_y",
	&"low",
	&"on_floor",
	&"wall",
	&"in_water",
	&"by_ladder",
	&"is_climbing",
	&"has_let_go",
	&"is_thrown",
	&"drift",
]
## Outside its own move, a body counts as being among faces when there is one this near.
const FACES_REACH := 96 * _GhostlineFixed.ONE

## The feet: the middle of the box's bottom edge.
var x := 0
var y := 0
var speed_x := 0
var speed_y := 0
var low := false
var on_floor := false
## -1 or 1 if the last move ran into a wall on that side.
var wall := 0
var in_water := false
## One is behind it or under its feet.
var by_ladder := false
var is_climbing := false
## It has jumped off the ladder that it is by.
var has_let_go := false
## It is rising from a spring or the like, which the jump button neither lengthens nor cuts.
var is_thrown := false
## The speed across that it has from the platform that it left.
var drift := 0

var obstacles: _GhostlineObstacles
var half_width: int
var full_height: int
var low_height: int
var step_height: int

var _corner_nudge: int


func _init(its_obstacles: _GhostlineObstacles) -> void:
	obstacles = its_obstacles
	var tuning := obstacles.tuning
	half_width = _GhostlineFixed.to_length(tuning.body_width / 2.0)
	full_height = _GhostlineFixed.to_length(tuning.body_height)
	low_height = mini(_GhostlineFixed.to_length(tuning.body_low_height), full_height)
	step_height = _GhostlineFixed.to_length(tuning.body_step_height)
	_corner_nudge = _GhostlineFixed.to_length(tuning.jump_corner_nudge)


func height() -> int:
	return low_height if low else full_height


func box() -> _GhostlineBox:
	return _GhostlineBox.new(x - half_width, y - height(), x + half_width, y)


func shift(by: Vector2i) -> void:
	x += by.x
	y += by.y


## Moves by one tick of speed, across and then down, and along any slope. What it runs into takes
## its speed.
func move() -> void:
	wall = 0
	if speed_x != 0:
		var reach := _GhostlineFixed.steepest_rise(absi(speed_x) + absi(speed_y))
		reach += (_corner_nudge if speed_y < 0 else 0) + 2 * step_height + 3 * _GhostlineFixed.ONE
		if not _shove_x(speed_x, reach):
			wall = signi(speed_x) if y > obstacles.stage.borders.highest_hold else 0
			speed_x = 0
	if speed_y == 0:
		on_floor = is_supported()
		return
	var moved := _GhostlineSlopes.glide(obstacles, box(), false, speed_y)
	if moved.y != speed_y and speed_y < 0 and _nudge_past_corner():
		moved = Vector2i(0, speed_y)
	shift(moved)
	on_floor = moved.y < speed_y
	if moved.y != speed_y:
		speed_y = 0


## Moves it as far as there is room, and leaves its speed alone.
func carry(travel: Vector2i) -> void:
	_shove_x(travel.x, FACES_REACH)
	if travel.y != 0:
		shift(_GhostlineSlopes.glide(obstacles, box(), false, travel.y))


## How much of `distance` there is room for.
func room_across(distance: int) -> int:
	return obstacles.sweep_x(box(), distance)


func room_down(distance: int, meets_floors := true) -> int:
	return obstacles.sweep_y(box(), distance, meets_floors)


func is_supported() -> bool:
	return _GhostlineSlopes.rests_on_floor(obstacles, box())


func is_in_solid() -> bool:
	return obstacles.overlaps_solid(box())


func stands_on(slab: _GhostlineBox) -> bool:
	return slab.top == y and slab.shares_columns(box())


## Below it or, for a `side` of -1 or 1, on that side.
func touches_face(face: _GhostlineFace, side: int) -> bool:
	var gap := face.gap_to(box(), side != 0, side if side != 0 else 1)
	return gap >= 0 and gap <= _GhostlineFixed.TOUCHING


func has_headroom() -> bool:
	var growth := height() - full_height
	return obstacles.sweep_y(box(), growth) == growth


## Feet that are put on a slope have a corner of the box in it. This lifts them out.
func rise_out_of_slope() -> void:
	if not is_in_solid() or not obstacles.has_faces(box().grown(FACES_REACH)):
		return
	var start := y
	var rise := _GhostlineFixed.steepest_rise(2 * half_width) + _GhostlineFixed.ONE
	var highest := maxi(rise, height())
	y -= highest
	y += room_down(highest)
	if is_in_solid():
		y = start


## How much of its width rests on each Finish.
func ground() -> PackedInt64Array:
	var own := box()
	var widths := _no_ground()
	var touch := y + _GhostlineFixed.TOUCHING
	for grid in obstacles.stage.terrain:
		var cells := grid.cells_under(_GhostlineBox.new(own.left, touch, own.right, touch + 1))
		for column in range(cells.position.x, cells.end.x):
			var cell := Vector2i(column, cells.position.y)
			if grid.box_of(cell).top >= y and grid.has_top(cell):
				widths[grid.at(cell).finish] += _shared_width(own, grid.box_of(cell))
	for face in obstacles.faces_in(own.grown(_GhostlineFixed.TOUCHING)):
		if touches_face(face, 0):
			widths[face.surface.finish] += _shared_width(own, face.bounds)
	return widths


## Lets the platforms that moved since the last tick carry, lift and push the body.
## Returns false if one crushed it.
func yield_to_platforms() -> bool:
	var platforms := obstacles.platforms_near(box())
	if on_floor:
		_ride(platforms)
	for platform in platforms:
		if platform.moves() and not _give_way(platform):
			return false
	return true


static func _no_ground() -> PackedInt64Array:
	var widths := PackedInt64Array()
	widths.resize(_GhostlineSurface.Finish.size())
	return widths


static func _shared_width(a: _GhostlineBox, b: _GhostlineBox) -> int:
	return mini(a.right, b.right) - maxi(a.left, b.left)


## Slips a rising head sideways past a corner that it only clips. True if it did.
func _nudge_past_corner() -> bool:
	var own := box()
	var forwards := -1 if speed_x < 0 else 1
	# Corners lie on whole pixels, so the trailing edge need only try those.
	var to_pixel_right := _GhostlineFixed.ONE - posmod(own.left, _GhostlineFixed.ONE)
	var to_pixel_left := posmod(own.right - 1, _GhostlineFixed.ONE) + 1
	for whole in range(0, _corner_nudge, _GhostlineFixed.ONE):
		for side: int in [forwards, -forwards]:
			var nudge := whole + to_pixel_right if side > 0 else -whole - to_pixel_left
			var is_clear := obstacles.sweep_y(own.moved(nudge, 0), speed_y) == speed_y
			if is_clear and obstacles.sweep_x(own, nudge) == nudge:
				x += nudge
				return true
	return false


## Both return false if something stopped the body short. It walks over lips if there are faces
## within `reach`.
func _shove_x(distance: int, reach: int) -> bool:
	var own := box()
	var moved: Vector2i
	if on_floor and speed_y >= 0:
		var has_lips := step_height == 0 and obstacles.has_faces(own.grown(reach))
		var step := _GhostlineSlopes.HIGHEST_LIP if has_lips else step_height
		moved = _GhostlineSlopes.walk(obstacles, own, distance, step)
	else:
		moved = _GhostlineSlopes.glide(obstacles, own, true, distance)
	shift(moved)
	return moved.x == distance


func _shove_y(distance: int) -> bool:
	var moved := room_down(distance)
	y += moved
	return moved == distance


## Carries the body with the one platform that it stands on, if any.
func _ride(platforms: Array[_GhostlineFixture]) -> void:
	for platform in platforms:
		var travel := obstacles.travel_of(platform)
		if travel != Vector2i.ZERO and stands_on(obstacles.before(platform)):
			# The platform is already at its new place, and must not block its own rider.
			_shove_y(mini(travel.y, 0))
			shift(_GhostlineSlopes.glide(obstacles, box(), true, travel.x))
			_shove_y(maxi(travel.y, 0))
			return


## Moves the body out of a platform's way, on the side that it was on. False if there is no room.
func _give_way(platform: _GhostlineFixture) -> bool:
	var own := box()
	var before := obstacles.before(platform)
	var now := obstacles.now(platform)
	if own.bottom <= before.top and own.bottom > now.top and now.shares_columns(own):
		return _shove_y(now.top - own.bottom) or not platform.is_solid()
	if not platform.is_solid() or not before.joined(now).overlaps(own):
		return true
	if own.left >= before.right and now.shares_rows(own):
		return _shove_x(now.right - own.left, FACES_REACH)
	if own.right <= before.left and now.shares_rows(own):
		return _shove_x(now.left - own.right, FACES_REACH)
	if own.top >= before.bottom and now.shares_columns(own):
		return _shove_y(now.bottom - own.top)
	return true
