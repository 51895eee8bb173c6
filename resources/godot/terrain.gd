## What one TileMapLayer means to the hero. It asks the layer each time, so tiles that are painted
## later count too. A tile with a polygon on physics layer 0 blocks its whole cell or, if that is
## one way, the top of it. A tile whose custom data "deadly" is on kills.
extends RefCounted

enum Blocking { NONE, ONE_WAY, SOLID }

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")

var _layer: TileMapLayer
var _origin_x: int
var _origin_y: int
var _cell_width: int
var _cell_height: int
var _can_kill: bool
## Rows above it have its solid cells.
var _top_row := Vector2i.MIN.y


## `origin` is the layer's place in its area.
func _init(layer: TileMapLayer, origin: Vector2) -> void:
	_layer = layer
	_origin_x = _GhostlineFixed.to_length(origin.x)
	_origin_y = _GhostlineFixed.to_length(origin.y)
	_cell_width = _GhostlineFixed.to_length(layer.tile_set.tile_size.x)
	_cell_height = _GhostlineFixed.to_length(layer.tile_set.tile_size.y)
	_can_kill = layer.tile_set.get_custom_data_layer_by_name("deadly") >= 0


## Solid cells at this height in the area go on upwards for ever.
func extend_upwards_from(top: int) -> void:
	var height := _GhostlineFixed.to_length(top) - _origin_y
	_top_row = _GhostlineFixed.floor_quotient(height, _cell_height)


## How much of `distance` the box covers. What it already overlaps does not hold it.
func sweep_x(box: _GhostlineBox, distance: int) -> int:
	var from := _cells_under(box)
	var to := _cells_under(box.moved(distance, 0))
	for column: int in _lines_entered(from, to, Vector2i.AXIS_X):
		if _blocks(Rect2i(column, from.position.y, 1, from.size.y), Blocking.SOLID):
			var wall := _box_of(Vector2i(column, 0))
			return wall.left - box.right if distance > 0 else wall.right - box.left
	return distance


func sweep_y(box: _GhostlineBox, distance: int) -> int:
	var from := _cells_under(box)
	var to := _cells_under(box.moved(0, distance))
	var weakest := Blocking.ONE_WAY if distance > 0 else Blocking.SOLID
	for row: int in _lines_entered(from, to, Vector2i.AXIS_Y):
		if _blocks(Rect2i(from.position.x, row, from.size.x, 1), weakest):
			var slab := _box_of(Vector2i(0, row))
			return slab.top - box.bottom if distance > 0 else slab.bottom - box.top
	return distance


func deadly_cells(within: _GhostlineBox) -> Array[_GhostlineBox]:
	var found: Array[_GhostlineBox] = []
	var cells := _cells_under(within) if _can_kill else Rect2i()
	for row in range(cells.position.y, cells.end.y):
		for column in range(cells.position.x, cells.end.x):
			var tile := _tile_at(Vector2i(column, row))
			if tile and tile.get_custom_data("deadly"):
				found.append(_box_of(Vector2i(column, row)))
	return found


## The columns or rows that the front edge comes into, nearest first.
static func _lines_entered(from: Rect2i, to: Rect2i, axis: int) -> Array:
	if to.end[axis] > from.end[axis]:
		return range(from.end[axis], to.end[axis])
	return range(from.position[axis] - 1, to.position[axis] - 1, -1)


func _blocks(cells: Rect2i, weakest: int) -> bool:
	for row in range(cells.position.y, cells.end.y):
		for column in range(cells.position.x, cells.end.x):
			if _blocking_at(Vector2i(column, row)) >= weakest:
				return true
	return false


func _blocking_at(cell: Vector2i) -> int:
	var tile := _tile_at(Vector2i(cell.x, maxi(cell.y, _top_row)))
	if tile == null or tile.get_collision_polygons_count(0) == 0:
		return Blocking.NONE
	if not tile.is_collision_polygon_one_way(0, 0):
		return Blocking.SOLID
	return Blocking.ONE_WAY if cell.y >= _top_row else Blocking.NONE


func _tile_at(cell: Vector2i) -> TileData:
	var collides := is_instance_valid(_layer) and _layer.enabled and _layer.collision_enabled
	return _layer.get_cell_tile_data(cell) if collides else null


func _cells_under(box: _GhostlineBox) -> Rect2i:
	return box.moved(-_origin_x, -_origin_y).cells(_cell_width, _cell_height)


func _box_of(cell: Vector2i) -> _GhostlineBox:
	var left := _origin_x + cell.x * _cell_width
	var top := _origin_y + cell.y * _cell_height
	return _GhostlineBox.new(left, top, left + _cell_width, top + _cell_height)
