## An area's terrain and platforms, and how far a box can move among them.
extends RefCounted

const Box := preload("box.gd")
const Fixtures := preload("fixtures.gd")
const Terrain := preload("terrain.gd")

var terrain: Array[Terrain] = []
var platforms := Fixtures.new()


## How much of `distance` the box covers before it touches something. Nothing is skipped at any
## speed. What the box already overlaps does not hold it, so it can always get out.
func sweep_x(box: Box, distance: int) -> int:
	for layer in terrain:
		distance = layer.sweep_x(box, distance)
	for platform in platforms.near(box.swept(distance, 0)):
		var wall := platform.box
		if platform.is_solid() and wall.shares_rows(box):
			distance = _stop_at_gap(distance, wall.left - box.right, box.left - wall.right)
	return distance


func sweep_y(box: Box, distance: int) -> int:
	for layer in terrain:
		distance = layer.sweep_y(box, distance)
	for platform in platforms.near(box.swept(0, distance)):
		var slab := platform.box
		if (platform.is_solid() or distance > 0) and slab.shares_columns(box):
			distance = _stop_at_gap(distance, slab.top - box.bottom, box.top - slab.bottom)
	return distance


## Shortens `distance` to the gap ahead, unless the gap is behind.
static func _stop_at_gap(distance: int, gap_forwards: int, gap_backwards: int) -> int:
	if distance > 0:
		return mini(distance, gap_forwards) if gap_forwards >= 0 else distance
	return maxi(distance, -gap_backwards) if gap_backwards >= 0 else distance
