## An area's edges, terrain and platforms on one tick of a life, and how far a box can move there.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFace := preload("face.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlinePatch := preload("patch.gd")
const _GhostlineStage := preload("stage.gd")
const _GhostlineSurface := preload("surface.gd")
const _GhostlineTuning := preload("tuning.gd")

var stage: _GhostlineStage
var tuning: _GhostlineTuning
var tick := 0
## Of the fixtures and the crumbling blocks that have been set off.
var states := {}
var blocks := {}


func _init(its_stage: _GhostlineStage, its_tuning: _GhostlineTuning) -> void:
	stage = its_stage
	tuning = its_tuning


func now(fixture: _GhostlineFixture) -> _GhostlineBox:
	return fixture.box_at(tick, states)


func before(fixture: _GhostlineFixture) -> _GhostlineBox:
	return fixture.box_at(maxi(tick - 1, 0), states)


func travel_of(fixture: _GhostlineFixture) -> Vector2i:
	return now(fixture).travel_from(before(fixture))


## Those that are there and can touch the region, and a few more.
func platforms_near(region: _GhostlineBox) -> Array[_GhostlineFixture]:
	var found: Array[_GhostlineFixture] = []
	for platform: _GhostlineFixture in stage.platforms.near(region):
		if platform.is_there(tick, states):
			found.append(platform)
	return found


## Starts a block crumbling, unless it is already.
func crumble(block: Variant) -> void:
	if _ticks_since(block) >= tuning.terrain_crumble_time + tuning.terrain_crumble_return:
		blocks[block] = tick


func has_crumbled(block: Variant) -> bool:
	var gone_for := _ticks_since(block) - tuning.terrain_crumble_time if block != null else -1
	return gone_for >= 0 and gone_for < tuning.terrain_crumble_return


## Whether there are any in the region, even ones that have crumbled away.
func has_faces(region: _GhostlineBox) -> bool:
	return not _all_faces(region).is_empty()


## Those that touch the region, and have not crumbled away.
func faces_in(region: _GhostlineBox) -> Array[_GhostlineFace]:
	var found: Array[_GhostlineFace] = []
	for face in _all_faces(region.grown(1)):
		if not has_crumbled(face.block):
			found.append(face)
			if face.is_one_way_slope():
				face.is_continued = _is_continued(face)
	return found


## All that overlap the region, and a few more.
func patches_near(region: _GhostlineBox) -> Array[_GhostlinePatch]:
	var found: Array[_GhostlinePatch] = []
	found.assign(stage.shapes.near(region))
	for grid in stage.terrain:
		grid.add_patches(found, region)
	return found


func cells_in(region: _GhostlineBox, collision: int) -> Array[_GhostlineBox]:
	var found: Array[_GhostlineBox] = []
	for grid in stage.terrain:
		grid.add_boxes(found, region, collision)
	return found


## All that the cells and shapes of that kind span which the box overlaps. Null if there are none.
func find(collision: int, box: _GhostlineBox) -> _GhostlineBox:
	var found := cells_in(box, collision)
	for patch in patches_near(box):
		var is_wanted := patch.surface.collision == collision and not has_crumbled(patch.block)
		if is_wanted and patch.overlaps(box):
			found.append(patch.bounds)
	var span: _GhostlineBox = null
	for each in found:
		span = span.joined(each) if span else each
	return span


func has_ice(region: _GhostlineBox) -> bool:
	for patch in patches_near(region.grown(1)):
		if patch.surface.finish == _GhostlineSurface.Finish.ICE:
			if patch.bounds.grown(1).overlaps(region):
				return true
	for grid in stage.terrain:
		var cells := grid.cells_under(region)
		for row in range(cells.position.y, cells.end.y):
			for column in range(cells.position.x, cells.end.x):
				if grid.at(Vector2i(column, row)).finish == _GhostlineSurface.Finish.ICE:
					return true
	return false


func overlaps_solid(box: _GhostlineBox) -> bool:
	for platform in platforms_near(box):
		if platform.is_solid() and now(platform).overlaps(box):
			return true
	return find(_GhostlineSurface.Collision.SOLID, box) != null


## How much of `distance` the box covers before it touches something. Nothing is skipped at any
## speed. What the box already overlaps does not hold it, so it can always get out.
func sweep_x(box: _GhostlineBox, distance: int) -> int:
	var walls := stage.borders.walls
	distance = _stop_at_wall(distance, walls.right - box.right, box.left - walls.left)
	if distance == 0:
		return 0
	for grid in stage.terrain:
		distance = grid.sweep_x(box, distance)
	for platform in platforms_near(box.swept(distance, 0)):
		var wall := now(platform)
		if platform.is_solid() and wall.shares_rows(box):
			distance = _stop_at_gap(distance, wall.left - box.right, box.left - wall.right)
	return _sweep_faces(box, true, distance, true)


## Without `meets_floors`, it goes through one-way floors.
func sweep_y(box: _GhostlineBox, distance: int, meets_floors := true) -> int:
	var walls := stage.borders.walls
	distance = _stop_at_wall(distance, walls.bottom - box.bottom, box.top - walls.top)
	if distance == 0:
		return 0
	meets_floors = meets_floors and distance > 0
	for grid in stage.terrain:
		distance = grid.sweep_y(box, distance, meets_floors)
	for platform in platforms_near(box.swept(0, distance)):
		var slab := now(platform)
		if (platform.is_solid() or meets_floors) and slab.shares_columns(box):
			distance = _stop_at_gap(distance, slab.top - box.bottom, box.top - slab.bottom)
	return _sweep_faces(box, false, distance, meets_floors)


func _sweep_faces(box: _GhostlineBox, is_across: bool, distance: int, meets_floors: bool) -> int:
	if distance == 0:
		return 0
	var direction := signi(distance)
	for face in faces_in(box.swept(distance, 0) if is_across else box.swept(0, distance)):
		var gap := face.gap_to(box, is_across, direction)
		if gap >= 0 and (meets_floors or face.surface.is_solid()):
			distance = direction * mini(absi(distance), gap)
	return distance


func _all_faces(region: _GhostlineBox) -> Array[_GhostlineFace]:
	var found: Array[_GhostlineFace] = []
	for grid in stage.terrain:
		grid.add_faces(found, region)
	for patch: _GhostlinePatch in stage.shapes.near(region):
		if patch.bounds.overlaps(region):
			for face in patch.faces:
				if face.bounds.overlaps(region):
					found.append(face)
	return found


func _is_continued(face: _GhostlineFace) -> bool:
	var x := face.end_x(true)
	var y := face.bounds.top
	for other in _all_faces(_GhostlineBox.new(x - 1, y - 1, x + 1, y + 1)):
		if other.is_one_way_slope() and other.end_x(false) == x and other.bounds.bottom == y:
			return true
	return false


func _ticks_since(block: Variant) -> int:
	return tick - int(blocks.get(block, _GhostlineFixed.LONG_AGO))


## A body that starts partly beyond a wall of the area goes no further out.
static func _stop_at_wall(distance: int, room_forwards: int, room_backwards: int) -> int:
	return clampi(distance, -maxi(room_backwards, 0), maxi(room_forwards, 0))


## Shortens `distance` to the gap ahead, unless the gap is behind.
static func _stop_at_gap(distance: int, gap_forwards: int, gap_backwards: int) -> int:
	if distance > 0:
		return mini(distance, gap_forwards) if gap_forwards >= 0 else distance
	return maxi(distance, -gap_backwards) if gap_backwards >= 0 else distance
