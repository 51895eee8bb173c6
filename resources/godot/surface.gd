## What a tile or a collider is to the hero: how it collides, its finish, and its outlines.
extends RefCounted

enum Collision { NONE, ONE_WAY, SOLID, DEADLY, LADDER, WATER }
enum Finish { PLAIN, ICE, CONVEYOR_LEFT, CONVEYOR_RIGHT, CRUMBLING }

var collision := Collision.NONE
var finish := Finish.PLAIN
## Of a cell, in pixels from its top left corner.
var outlines: Array[PackedVector2Array] = []
## It fills its cell and stays there, so it needs no faces.
var is_whole := true
## Ladder cells that are not whole join only those of their own terrain.
var terrain := -1


## From a body's metadata "collision" and "finish".
func read_body(body: Node) -> void:
	collision = Collision.get(str(body.get_meta(&"collision")).to_upper(), Collision.NONE)
	_take_finish(body.get_meta(&"finish", ""))


## From its polygons and custom data. `flips` are the bits of a cell's alternative tile.
func read_tile(tile: TileData, tile_set: TileSet, flips: int) -> void:
	var data := func(key: String) -> Variant:
		var is_there := tile_set.get_custom_data_layer_by_name(key) >= 0
		return tile.get_custom_data(key) if is_there else null
	var polygons := _polygons_of(tile, 0)
	if polygons:
		var is_one_way := tile.is_collision_polygon_one_way(0, 0)
		collision = Collision.ONE_WAY if is_one_way else Collision.SOLID
	elif data.call("deadly"):
		collision = Collision.DEADLY
		if tile_set.get_physics_layers_count() > 1:
			polygons = _polygons_of(tile, 1)
	elif data.call("ladder") or data.call("water"):
		collision = Collision.LADDER if data.call("ladder") else Collision.WATER
		if data.call("outline"):
			polygons.append(data.call("outline"))
	_take_finish(data.call("finish"))
	terrain = tile.terrain_set
	var size := Vector2(tile_set.tile_size)
	var placed: Array[PackedVector2Array] = []
	for polygon in polygons:
		placed.append(Transform2D(0, size / 2) * _turn_of(flips) * polygon)
	shape_cell(placed, size)


func is_solid() -> bool:
	return collision == Collision.SOLID


func is_floor() -> bool:
	return collision == Collision.SOLID or collision == Collision.ONE_WAY


## With no polygons it is the whole cell. So is a one-way floor that is the cell's top quarter.
func shape_cell(polygons: Array[PackedVector2Array], size: Vector2) -> void:
	var fills := polygons.is_empty()
	if polygons.size() == 1:
		var is_thin := _are_alike(polygons[0], _rectangle(Vector2(size.x, size.y / 4)))
		fills = _are_alike(polygons[0], _rectangle(size))
		fills = fills or (is_thin and collision == Collision.ONE_WAY)
	is_whole = fills and finish != Finish.CRUMBLING
	outlines = polygons
	if fills:
		outlines = [_rectangle(size)]


func _take_finish(word: Variant) -> void:
	if is_floor():
		finish = Finish.get(str(word).to_upper(), Finish.PLAIN)


static func _polygons_of(tile: TileData, physics_layer: int) -> Array[PackedVector2Array]:
	var polygons: Array[PackedVector2Array] = []
	for index in tile.get_collision_polygons_count(physics_layer):
		polygons.append(tile.get_collision_polygon_points(physics_layer, index))
	return polygons


static func _turn_of(flips: int) -> Transform2D:
	var turn := Transform2D.IDENTITY
	if flips & TileSetAtlasSource.TRANSFORM_TRANSPOSE:
		turn = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	if flips & TileSetAtlasSource.TRANSFORM_FLIP_H:
		turn = Transform2D.FLIP_X * turn
	if flips & TileSetAtlasSource.TRANSFORM_FLIP_V:
		turn = Transform2D.FLIP_Y * turn
	return turn


static func _rectangle(size: Vector2) -> PackedVector2Array:
	return [Vector2.ZERO, Vector2(size.x, 0), size, Vector2(0, size.y)]


static func _are_alike(polygon: PackedVector2Array, other: PackedVector2Array) -> bool:
	return polygon.size() == other.size() and Array(other).all(polygon.has)
