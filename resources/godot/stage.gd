## An area's nodes, sorted for play. Nothing in here changes during a life.
extends RefCounted

const _GhostlineBorders := preload("borders.gd")
const _GhostlineBuckets := preload("buckets.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlinePatch := preload("patch.gd")
const _GhostlineSurface := preload("surface.gd")
const _GhostlineTerrain := preload("terrain.gd")

var borders: _GhostlineBorders
var terrain: Array[_GhostlineTerrain] = []
## Patches of any outline.
var shapes := _GhostlineBuckets.new()
var platforms := _GhostlineBuckets.new()
## What acts on a touch: hazards, ways out, coins, winds and devices.
var triggers := _GhostlineBuckets.new()
## Solid cells at this height go on upwards. Null if none do.
var endless_top: Variant

var _devices: Array[_GhostlineFixture] = []
## Terrain, by the metadata "layer" of its TileMapLayer or its bodies.
var _grids := {}


## In the order in which they were added, without those that have been freed since.
func devices() -> Array[_GhostlineFixture]:
	var alive: Array[_GhostlineFixture] = []
	for index in _devices.size():
		if is_instance_valid(_devices[index]):
			alive.append(_devices[index])
	return alive


func add_fixture(fixture: _GhostlineFixture) -> void:
	if fixture.is_platform():
		platforms.add(fixture, fixture.reach())
	if fixture.is_trigger():
		triggers.add(fixture, fixture.reach())
	if fixture.is_device():
		_devices.append(fixture)


func add_layer(layer: TileMapLayer, origin: Vector2) -> void:
	_grids[layer.get_meta(&"layer", "")] = _add_grid(layer, origin, layer.tile_set.tile_size)


## A child of a body that has the metadata "collision". `place` is its transform in the area. With
## the metadata "cell", a Rect2i, it is a cell of the grid that its body names.
func add_collider(collider: Node2D, place: Transform2D) -> void:
	var surface := _GhostlineSurface.new()
	surface.read_body(collider.get_parent())
	if collider.has_meta(&"cell"):
		_add_cell(collider as CollisionPolygon2D, place, surface)
		return
	var turn := Transform2D(place.x, place.y, Vector2.ZERO)
	var block: Variant = collider.get_meta(&"block", collider.get_instance_id())
	for outline in _outlines_of(collider):
		for corners: Array[Vector2i] in _GhostlinePatch.polygons_of(turn * outline, place.origin):
			var patch := _GhostlinePatch.new(corners, surface, block)
			shapes.add(patch, patch.bounds)


func _add_grid(layer: TileMapLayer, origin: Vector2, size: Vector2i) -> _GhostlineTerrain:
	var grid := _GhostlineTerrain.new(layer, origin, size)
	if endless_top != null:
		grid.extend_upwards_from(endless_top)
	terrain.append(grid)
	return grid


func _add_cell(
	collider: CollisionPolygon2D, place: Transform2D, surface: _GhostlineSurface
) -> void:
	var cell: Rect2i = collider.get_meta(&"cell")
	var corner := place * Vector2(cell.position)
	var key: String = collider.get_parent().get_meta(&"layer")
	if key not in _grids:
		_grids[key] = _add_grid(null, corner, cell.size)
	surface.shape_cell([Transform2D(0, -cell.position) * collider.polygon], cell.size)
	(_grids[key] as _GhostlineTerrain).add_cell(corner, surface)


static func _outlines_of(collider: Node2D) -> Array[PackedVector2Array]:
	if collider is CollisionPolygon2D:
		return [(collider as CollisionPolygon2D).polygon]
	var outlines: Array[PackedVector2Array] = []
	var shape := (collider as CollisionShape2D).shape
	if shape is ConcavePolygonShape2D:
		var ends := (shape as ConcavePolygonShape2D).segments
		for index in range(0, ends.size(), 2):
			outlines.append(ends.slice(index, index + 2))
	elif shape is RectangleShape2D:
		var half := (shape as RectangleShape2D).size / 2
		var other := Vector2(half.x, -half.y)
		outlines.append(PackedVector2Array([-half, other, half, -other]))
	return outlines
