## A box, circle or capsule that moves much as move_and_slide() would move it, in integers.
extends "body.gd"

const _GhostlineNeighbourhood := preload("neighbourhood.gd")
const _GhostlineNormals := preload("normals.gd")
const _GhostlineOutline := preload("outline.gd")
const _GhostlinePiece := preload("piece.gd")
const _GhostlineSlide := preload("slide.gd")

## No floor rises by more than this many times its run.
const STEEPEST_FLOOR := 4

var outline: _GhostlineOutline


func _init(its_obstacles: _GhostlineObstacles) -> void:
	super(its_obstacles)
	outline = _GhostlineOutline.new(obstacles.tuning)
	half_width = outline.half_width
	full_height = outline.height
	low_height = outline.height


func move() -> void:
	slide(1, outline.one_way_margin)


## Moves by one of the `steps` equal parts of a tick. A floor takes its speed downwards, and a wall
## its speed across.
func slide(steps: int, one_way_margin: int) -> void:
	@warning_ignore("integer_division")
	var motion := Vector2i(speed_x, speed_y) / steps
	var reach := absi(motion.x) + absi(motion.y)
	reach += maxi(one_way_margin, _GhostlineOutline.DEEPEST_HOLD)
	if on_floor:
		reach += outline.snap_length + (step_height + outline.radius if step_height > 0 else 0)
	var near := _near(reach)
	if near.pieces.is_empty():
		shift(motion)
		on_floor = false
		wall = 0
		return
	_GhostlineSlide.new(self, near, one_way_margin).run(motion)
	if y <= obstacles.stage.borders.highest_hold:
		wall = 0


func carry(travel: Vector2i) -> void:
	var near := _near(_reach_of(travel))
	var walks := on_floor and speed_y >= 0
	var moved := near.walk(travel.x) if walks else near.lead_across(Vector2i.ZERO, travel.x)
	shift(moved + near.sweep(moved, Vector2i(0, travel.y)).travel)


func room_across(distance: int) -> int:
	return _near(absi(distance)).sweep(Vector2i.ZERO, Vector2i(distance, 0)).travel.x


func room_down(distance: int, meets_floors := true) -> int:
	return _near(absi(distance)).sweep(Vector2i.ZERO, Vector2i(0, distance), meets_floors).travel.y


func is_supported() -> bool:
	for piece in _near(0).pieces:
		if piece.is_touched(0):
			return true
	return false


func is_in_solid() -> bool:
	if not super():
		return false
	if outline.radius == 0 or obstacles.overlaps_solid(box().grown(1 - outline.radius)):
		return true
	return _near(0).depth_in_solid(Vector2i.ZERO) > _GhostlineOutline.ROUNDING_DEPTH


func stands_on(slab: _GhostlineBox) -> bool:
	return _GhostlinePiece.new(outline, box(), slab).is_touched(0)


func leans_on(slab: _GhostlineBox, side: int) -> bool:
	return _GhostlinePiece.new(outline, box(), slab).is_touched(side)


func touches_face(face: _GhostlineFace, side: int) -> bool:
	var piece := _GhostlinePiece.new(outline, box(), face.bounds)
	piece.take_after(face)
	return (face.step.y * side < 0 if side != 0 else face.step.x > 0) and piece.is_touched(side)


func ground() -> PackedInt64Array:
	var widths := _no_ground()
	var own := _GhostlineBox.new(-half_width, 0, half_width, 0)
	for piece in _near(0).pieces:
		if piece.is_touched(0):
			widths[piece.finish] += _shared_width(own, piece.bounds)
	return widths


## How far it is to a wall on that side, or -1 if there is none within `reach`.
func distance_to_wall(side: int, reach: int) -> int:
	var swept := _near(reach).sweep(Vector2i.ZERO, Vector2i(side * reach, 0), false)
	var has_hold := y > obstacles.stage.borders.highest_hold
	return absi(swept.travel.x) if has_hold and outline.wall_side(swept.normal) == side else -1


func yield_to_platforms() -> bool:
	var before := box()
	var platforms := obstacles.platforms_near(before)
	for platform in platforms:
		var travel := obstacles.travel_of(platform)
		if on_floor and travel and stands_on(obstacles.before(platform)):
			_shove(travel, platform)
			break
	for platform in platforms:
		if platform.moves() and not _make_way(before, platform):
			return false
	return true


func _near(reach: int, left_out: _GhostlineFixture = null) -> _GhostlineNeighbourhood:
	return _GhostlineNeighbourhood.new(obstacles, outline, box(), reach, left_out)


func _reach_of(travel: Vector2i) -> int:
	return 2 * STEEPEST_FLOOR * absi(travel.x) + step_height + outline.radius + absi(travel.y)


## Up, across and then down, so that a rider clears what its platform does.
func _shove(travel: Vector2i, platform: _GhostlineFixture) -> void:
	var near := _near(_reach_of(travel), platform)
	var moved := near.sweep(Vector2i.ZERO, Vector2i(0, mini(travel.y, 0))).travel
	moved += near.lead_across(moved, travel.x)
	shift(moved + near.sweep(moved, Vector2i(0, maxi(travel.y, 0))).travel)


## Moves the body out of the way of a platform that has come into it since it was at `before`.
## False if there is no room.
func _make_way(before: _GhostlineBox, platform: _GhostlineFixture) -> bool:
	var travel := obstacles.travel_of(platform)
	var approach := box().travel_from(before) - travel
	var slab := obstacles.before(platform)
	var piece := _GhostlinePiece.new(outline, before, slab, not platform.is_solid())
	var own := before.moved(-before.centre_x(), -before.centre_y())
	if not travel or not piece.bounds.overlaps(own.swept(approach.x, approach.y).grown(1)):
		return true
	var gap := piece.gap_at(Vector2i.ZERO, approach)
	var part := piece.impact(Vector2i.ZERO, approach)
	var normal := piece.normal
	var lifts := outline.is_floor(normal)
	if part == _GhostlineNormals.WHOLE_WAY or gap < -_GhostlineFixed.TOUCHING:
		return true
	if piece.is_one_way and not lifts:
		return true
	var depth := 0 if normal.x == 0 or normal.y == 0 else 4
	depth -= _GhostlineNormals.dot(normal, approach - _GhostlineNormals.part_of(approach, part))
	# Along the axis on which it comes, so that a round body is not pressed into its floor.
	var is_across := not lifts and absi(normal.x * approach.x) > absi(normal.y * approach.y)
	var share := normal.x if is_across else normal.y
	var way := _GhostlineFixed.quotient(depth * _GhostlineNormals.ONE, share)
	_shove(Vector2i(way, 0) if is_across else Vector2i(0, way), platform)
	var there := _GhostlinePiece.new(outline, box(), obstacles.now(platform))
	return piece.is_one_way or there.gap_at(Vector2i.ZERO) >= -_GhostlineFixed.TOUCHING
