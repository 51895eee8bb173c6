## An area's edges, terrain and platforms, and how far a box can move among them.
extends RefCounted

const _GhostlineBorders := preload("borders.gd")
const _GhostlineBox := preload("box.gd")
const _GhostlineFixtures := preload("fixtures.gd")
const _GhostlineTerrain := preload("terrain.gd")

var borders: _GhostlineBorders
var terrain: Array[_GhostlineTerrain] = []
var platforms := _GhostlineFixtures.new()


## How much of `distance` the box covers before it touches something. Nothing is skipped at any
## speed. What the box already overlaps does not hold it, so it can always get out.
func sweep_x(box: _GhostlineBox, distance: int) -> int:
	var walls := borders.walls
	distance = _stop_at_wall(distance, walls.right - box.right, box.left - walls.left)
	for layer in terrain:
		distance = layer.sweep_x(box, distance)
	for platform in platforms.near(box.swept(distance, 0)):
		var wall := platform.box
		if platform.is_solid() and wall.shares_rows(box):
			distance = _stop_at_gap(distance, wall.left - box.right, box.left - wall.right)
	return distance


func sweep_y(box: _GhostlineBox, distance: int) -> int:
	var walls := borders.walls
	distance = _stop_at_wall(distance, walls.bottom - box.bottom, box.top - walls.top)
	for layer in terrain:
		distance = layer.sweep_y(box, distance)
	for platform in platforms.near(box.swept(0, distance)):
		var slab := platform.box
		if (platform.is_solid() or distance > 0) and slab.shares_columns(box):
			distance = _stop_at_gap(distance, slab.top - box.bottom, box.top - slab.bottom)
	return distance


## A body that starts partly beyond a wall of the area goes no further out.
static func _stop_at_wall(distance: int, room_forwards: int, room_backwards: int) -> int:
	return clampi(distance, -maxi(room_backwards, 0), maxi(room_forwards, 0))


## Shortens `distance` to the gap ahead, unless the gap is behind.
static func _stop_at_gap(distance: int, gap_forwards: int, gap_backwards: int) -> int:
	if distance > 0:
		return mini(distance, gap_forwards) if gap_forwards >= 0 else distance
	return maxi(distance, -gap_backwards) if gap_backwards >= 0 else distance
