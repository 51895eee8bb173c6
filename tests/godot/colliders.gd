## Asks the physics server for every shape in an area: [left, top, right, bottom, kind].
extends RefCounted

const Area := preload("res://ghostline/scripts/area.gd")

## One query finds only so many shapes.
const PATCH := 128


func run(area: Area, _job: Dictionary) -> Array:
	area.set_physics_process(false)
	for frame in 3:
		await area.get_tree().physics_frame
	var query := PhysicsShapeQueryParameters2D.new()
	query.collide_with_areas = true
	query.shape = RectangleShape2D.new()
	query.shape.size = Vector2(PATCH, PATCH)
	var found := {}
	var searched := area.bounds.grow(PATCH)
	for y in range(searched.position.y, searched.end.y + PATCH, PATCH):
		for x in range(searched.position.x, searched.end.x + PATCH, PATCH):
			query.transform.origin = Vector2(x, y)
			for hit in area.get_world_2d().direct_space_state.intersect_shape(query, 2048):
				found[[hit.rid, hit.shape]] = _describe(hit.collider, hit.rid, hit.shape)
	return found.values()


func _describe(node: Node, rid: RID, index: int) -> Array:
	var server := PhysicsServer2D
	if node is Area2D:
		var place := server.area_get_transform(rid) * server.area_get_shape_transform(rid, index)
		return _edges(place, server.area_get_shape(rid, index)) + ["trigger"]
	var origin: Transform2D = server.body_get_state(rid, PhysicsServer2D.BODY_STATE_TRANSFORM)
	var transform := origin * server.body_get_shape_transform(rid, index)
	var kind := "blocks" if server.body_get_collision_layer(rid) == 1 else "kills"
	return _edges(transform, server.body_get_shape(rid, index)) + [kind]


func _edges(transform: Transform2D, shape: RID) -> Array:
	var data: Variant = PhysicsServer2D.shape_get_data(shape)
	var points := transform * PackedVector2Array([-data, data] if data is Vector2 else data)
	var rect := Rect2(points[0], Vector2.ZERO)
	for point in points:
		rect = rect.expand(point)
	return [rect.position.x, rect.position.y, rect.end.x, rect.end.y]
