## The box that the moveset steers. It owns sweeping, floors, corners, carrying and crushing.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlineObstacles := preload("obstacles.gd")
const _GhostlinePhysics := preload("physics.gd")

## The feet: the middle of the box's bottom edge.
var x: int
var y: int
var speed_x := 0
var speed_y := 0
var low := false
var on_floor: bool
## -1 or 1 if the last move ran into a wall on that side.
var wall := 0

var _physics: _GhostlinePhysics
var _obstacles: _GhostlineObstacles


func _init(feet: Vector2, physics: _GhostlinePhysics, obstacles: _GhostlineObstacles) -> void:
	x = _GhostlineFixed.to_length(feet.x)
	y = _GhostlineFixed.to_length(feet.y)
	_physics = physics
	_obstacles = obstacles
	on_floor = _is_supported()


func height() -> int:
	return _physics.low_height if low else _physics.height


func box() -> _GhostlineBox:
	return _GhostlineBox.new(x - _physics.half_width, y - height(), x + _physics.half_width, y)


## Moves by one tick of speed, across and then down. What it runs into takes its speed.
func move() -> void:
	_move_across()
	_move_down()


func has_headroom() -> bool:
	var growth := height() - _physics.height
	return _obstacles.sweep_y(box(), growth) == growth


## Lets the platforms that moved since the last tick carry, lift and push the body.
## Returns false if one crushed it.
func yield_to_platforms() -> bool:
	var platforms := _obstacles.platforms.near(box())
	if on_floor:
		_ride(platforms)
	for platform in platforms:
		if platform.moves() and not _give_way(platform):
			return false
	return true


func _is_supported() -> bool:
	return _obstacles.sweep_y(box(), 1) == 0


func _move_across() -> void:
	wall = 0
	if speed_x != 0 and not _shove_x(speed_x):
		wall = signi(speed_x) if y > _obstacles.borders.highest_hold else 0
		speed_x = 0


func _move_down() -> void:
	if speed_y == 0:
		on_floor = _is_supported()
		return
	var moved := _obstacles.sweep_y(box(), speed_y)
	if moved != speed_y and speed_y < 0 and _nudge_past_corner():
		moved = speed_y
	y += moved
	on_floor = moved < speed_y
	if moved != speed_y:
		speed_y = 0


## Slips a rising head sideways past a corner that it only clips. True if it did.
func _nudge_past_corner() -> bool:
	var own := box()
	var forwards := -1 if speed_x < 0 else 1
	# Corners lie on whole pixels, so the trailing edge need only try those.
	var to_pixel_right := _GhostlineFixed.ONE - posmod(own.left, _GhostlineFixed.ONE)
	var to_pixel_left := posmod(own.right - 1, _GhostlineFixed.ONE) + 1
	for whole in range(0, _physics.corner_nudge, _GhostlineFixed.ONE):
		for side: int in [forwards, -forwards]:
			var shift := whole + to_pixel_right if side > 0 else -whole - to_pixel_left
			var is_clear := _obstacles.sweep_y(own.moved(shift, 0), speed_y) == speed_y
			if is_clear and _obstacles.sweep_x(own, shift) == shift:
				x += shift
				return true
	return false


## Both return false if something stopped the body short.
func _shove_x(distance: int) -> bool:
	var moved := _obstacles.sweep_x(box(), distance)
	x += moved
	return moved == distance


func _shove_y(distance: int) -> bool:
	var moved := _obstacles.sweep_y(box(), distance)
	y += moved
	return moved == distance


## Carries the body with the one platform that it stands on, if any.
func _ride(platforms: Array[_GhostlineFixture]) -> void:
	var own := box()
	for platform in platforms:
		var before := platform.box_before
		if before.top != own.bottom or not before.shares_columns(own):
			continue
		var across := platform.box.left - before.left
		var down := platform.box.top - before.top
		# The platform is already at its new place, and must not block its own rider.
		_shove_y(mini(down, 0))
		_shove_x(across)
		_shove_y(maxi(down, 0))
		if across != 0 or down != 0:
			return


## Moves the body out of a platform's way, on the side that it was on. False if there is no room.
func _give_way(platform: _GhostlineFixture) -> bool:
	var own := box()
	var before := platform.box_before
	var now := platform.box
	if own.bottom <= before.top and own.bottom > now.top and now.shares_columns(own):
		return _shove_y(now.top - own.bottom) or not platform.is_solid()
	if not platform.is_solid() or not before.joined(now).overlaps(own):
		return true
	if own.left >= before.right and now.shares_rows(own):
		return _shove_x(now.right - own.left)
	if own.right <= before.left and now.shares_rows(own):
		return _shove_x(now.left - own.right)
	if own.top >= before.bottom and now.shares_columns(own):
		return _shove_y(now.bottom - own.top)
	return true
