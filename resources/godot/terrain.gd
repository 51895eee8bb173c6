## One grid of cells, as the hero meets it. It asks its TileMapLayer each time, so tiles that are
## painted later count too. Colliders can add cells to it, as those of the room next door do.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFace := preload("face.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlinePatch := preload("patch.gd")
const _GhostlineSurface := preload("surface.gd")

const FLIPS := 7 << 12

var _layer: TileMapLayer
var _origin: Vector2
var _size: Vector2i
var _origin_x: int
var _origin_y: int
## Rows above it have its solid cells.
var _top_row := Vector2i.MIN.y

var _nothing := _GhostlineSurface.new()
## Surfaces: by TileData, or by that and its flips.
var _surfaces := {}
## By cell: surfaces that are not on the layer, and the patches of those that are not whole.
var _added := {}
var _patches := {}
## By cell: the source, coordinates and alternative of a tile that is off the layer while crumbled.
var _lifted := {}


## `origin` is the place of cell 0, 0 in the area. `layer` may be null.
func _init(layer: TileMapLayer, origin: Vector2, size: Vector2i) -> void:
	_layer = layer
	_origin = origin
	_size = size
	_origin_x = _GhostlineFixed.to_length(origin.x)
	_origin_y = _GhostlineFixed.to_length(origin.y)


## Solid cells at this height in the area go on upwards for ever.
func extend_upwards_from(top: int) -> void:
	_top_row = floori((top - _origin.y) / _size.y)


## `corner` is the cell's top left, in the area's pixels.
func add_cell(corner: Vector2, surface: _GhostlineSurface) -> void:
	_added[Vector2i(((corner - _origin) / Vector2(_size)).round())] = surface


## A crumbled tile leaves the layer, so that it is neither seen nor met by other bodies.
func show_crumbled(cell: Vector2i, is_gone: bool) -> void:
	if not is_instance_valid(_layer):
		return
	if is_gone and cell not in _added:
		_added[cell] = painted_at(cell)
		_lifted[cell] = [
			_layer.get_cell_source_id(cell),
			_layer.get_cell_atlas_coords(cell),
			_layer.get_cell_alternative_tile(cell),
		]
		_layer.erase_cell(cell)
	elif not is_gone and cell in _lifted:
		_layer.set_cell(cell, _lifted[cell][0], _lifted[cell][1], _lifted[cell][2])
		_lifted.erase(cell)
		_added.erase(cell)


func cells_under(box: _GhostlineBox) -> Rect2i:
	var one := _GhostlineFixed.ONE
	return box.cells(_size.x * one, _size.y * one, _origin_x, _origin_y)


func box_of(cell: Vector2i) -> _GhostlineBox:
	var one := _GhostlineFixed.ONE
	var left := _origin_x + cell.x * _size.x * one
	var top := _origin_y + cell.y * _size.y * one
	return _GhostlineBox.new(left, top, left + _size.x * one, top + _size.y * one)


func painted_at(cell: Vector2i) -> _GhostlineSurface:
	if cell in _added:
		return _added[cell]
	var collides := is_instance_valid(_layer) and _layer.enabled and _layer.collision_enabled
	var tile := _layer.get_cell_tile_data(cell) if collides else null
	if tile == null:
		return _nothing
	var flips := _layer.get_cell_alternative_tile(cell) & FLIPS
	var key: Variant = tile
	if flips:
		key = [tile, flips]
	if key not in _surfaces:
		var surface := _GhostlineSurface.new()
		surface.read_tile(tile, _layer.tile_set, flips)
		_surfaces[key] = surface
	return _surfaces[key]


## Only whole cells count here. The others are patches.
func at(cell: Vector2i) -> _GhostlineSurface:
	var surface := painted_at(Vector2i(cell.x, maxi(cell.y, _top_row)))
	return surface if surface.is_whole and (cell.y >= _top_row or surface.is_solid()) else _nothing


## It stops what comes down on to it.
func has_top(cell: Vector2i) -> bool:
	var surface := at(cell)
	if surface.collision == _GhostlineSurface.Collision.LADDER:
		return at(cell + Vector2i.UP).collision != surface.collision
	return surface.is_floor()


## How much of `distance` the box covers. What it already overlaps does not hold it.
func sweep_x(box: _GhostlineBox, distance: int) -> int:
	var from := cells_under(box)
	for column: int in _lines_entered(from, cells_under(box.moved(distance, 0)), Vector2i.AXIS_X):
		for row in range(from.position.y, from.end.y):
			if at(Vector2i(column, row)).is_solid():
				var wall := box_of(Vector2i(column, row))
				return wall.left - box.right if distance > 0 else wall.right - box.left
	return distance


func sweep_y(box: _GhostlineBox, distance: int, meets_floors: bool) -> int:
	var from := cells_under(box)
	for row: int in _lines_entered(from, cells_under(box.moved(0, distance)), Vector2i.AXIS_Y):
		for column in range(from.position.x, from.end.x):
			var cell := Vector2i(column, row)
			if has_top(cell) if meets_floors else at(cell).is_solid():
				var slab := box_of(cell)
				return slab.top - box.bottom if distance > 0 else slab.bottom - box.top
	return distance


## The boxes of the whole cells of one kind that the region overlaps.
func add_boxes(found: Array[_GhostlineBox], region: _GhostlineBox, collision: int) -> void:
	var cells := cells_under(region)
	for row in range(cells.position.y, cells.end.y):
		for column in range(cells.position.x, cells.end.x):
			if at(Vector2i(column, row)).collision == collision:
				found.append(box_of(Vector2i(column, row)))


func add_patches(found: Array[_GhostlinePatch], region: _GhostlineBox) -> void:
	for cell in _shaped_cells(region):
		found.append_array(_patches_at(cell))


func add_faces(found: Array[_GhostlineFace], region: _GhostlineBox) -> void:
	for cell in _shaped_cells(region):
		for patch: _GhostlinePatch in _patches_at(cell):
			for face in patch.faces:
				if face.bounds.overlaps(region) and not _is_hidden(face, cell):
					found.append(face)


func _shaped_cells(region: _GhostlineBox) -> Array[Vector2i]:
	var found: Array[Vector2i] = []
	var cells := cells_under(region)
	for row in range(cells.position.y, cells.end.y):
		for column in range(cells.position.x, cells.end.x):
			if not painted_at(Vector2i(column, row)).is_whole:
				found.append(Vector2i(column, row))
	return found


func _patches_at(cell: Vector2i) -> Array:
	var surface := painted_at(cell)
	var patches: Array = _patches.get(cell, [])
	if patches.is_empty() or patches[0].surface != surface:
		patches = []
		var corner := _origin + Vector2(cell * _size)
		for outline in surface.outlines:
			for corners: Array[Vector2i] in _GhostlinePatch.polygons_of(outline, corner):
				patches.append(_GhostlinePatch.new(corners, surface, [get_instance_id(), cell]))
		_patches[cell] = patches
	return patches


## Nothing can meet a side that lies against a whole cell, or a rung inside a ladder.
func _is_hidden(face: _GhostlineFace, cell: Vector2i) -> bool:
	var out := Vector2i(signi(face.step.y), -signi(face.step.x))
	if face.is_slanted():
		return false
	if box_of(cell).contains(face.bounds.centre_x() + out.x, face.bounds.centre_y() + out.y):
		return false
	if at(cell + out).is_solid():
		return true
	var next := painted_at(cell + out)
	var is_rung := face.surface.collision == _GhostlineSurface.Collision.LADDER
	var is_alike := next.terrain == face.surface.terrain and next.outlines == face.surface.outlines
	return is_rung and is_alike and next.collision == face.surface.collision


## The columns or rows that the front edge comes into, nearest first.
static func _lines_entered(from: Rect2i, to: Rect2i, axis: int) -> Array:
	if to.end[axis] > from.end[axis]:
		return range(from.end[axis], to.end[axis])
	return range(from.position[axis] - 1, to.position[axis] - 1, -1)
