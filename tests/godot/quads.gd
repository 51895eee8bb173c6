## What the engine would draw of an area on a `tick`, with the camera on `view`, from back to front.
## A headless engine draws nothing, so this follows its rules from the nodes that it has loaded.
extends RefCounted

const Area := preload("res://ghostline/scripts/area.gd")

var _quads: Array
var _tick: int


func run(area: Area, job: Dictionary) -> Array:
	var window := area.get_tree().root
	window.size = Vector2i(job.view[2], job.view[3])
	window.canvas_transform.origin = -Vector2(job.view[0], job.view[1])
	_quads = []
	_tick = job.tick
	area.set_physics_process(false)
	area.tick = _tick
	for frame in 2:
		await area.get_tree().process_frame
	_visit(area, Color.WHITE)
	return _quads


func _visit(node: Node, tint: Color) -> void:
	if node is not Node2D or not node.visible:
		return
	tint *= node.modulate
	if node is TileMapLayer:
		_add_tiles(node, tint)
	elif node is Polygon2D:
		var corners: PackedVector2Array = node.polygon
		_add(node, Rect2(corners[0], corners[2] - corners[0]), null, Rect2(), tint * node.color)
	elif node is Sprite2D:
		var whole := Rect2(Vector2.ZERO, node.texture.get_size())
		var source: Rect2 = node.region_rect if node.region_enabled else whole
		_add(node, node.get_rect(), node.texture, source, tint)
	elif node is AnimatedSprite2D:
		_add_animated(node, tint)
	for child in node.get_children():
		_visit(child, tint)


func _add_animated(sprite: AnimatedSprite2D, tint: Color) -> void:
	var frames := sprite.sprite_frames
	var speed := frames.get_animation_speed(sprite.animation) if sprite.is_playing() else 0.0
	var seconds := []
	for frame in frames.get_frame_count(sprite.animation):
		seconds.append(frames.get_frame_duration(sprite.animation, frame) / speed)
	var shown: AtlasTexture = frames.get_frame_texture(sprite.animation, _frame_among(seconds))
	var corner := sprite.offset - (shown.get_size() / 2 if sprite.centered else Vector2.ZERO)
	_add(sprite, Rect2(corner, shown.get_size()), shown.atlas, shown.region, tint)


func _add_tiles(layer: TileMapLayer, tint: Color) -> void:
	var cells := layer.get_used_cells()
	if layer.y_sort_enabled:
		var across := -1 if layer.x_draw_order_reversed else 1
		var is_before := func(a: Vector2i, b: Vector2i) -> bool:
			return Vector2i(a.y, a.x * across) < Vector2i(b.y, b.x * across)
		cells.sort_custom(is_before)
	else:
		# Column by column, which shows up a layer that needed sorting.
		cells.sort()
	for cell in cells:
		_add_tile(layer, cell, tint)


func _add_tile(layer: TileMapLayer, cell: Vector2i, tint: Color) -> void:
	var atlas: TileSetAtlasSource = layer.tile_set.get_source(layer.get_cell_source_id(cell))
	var coords := layer.get_cell_atlas_coords(cell)
	var tile := layer.get_cell_tile_data(cell)
	var seconds := []
	for frame in atlas.get_tile_animation_frames_count(coords):
		var duration := atlas.get_tile_animation_frame_duration(coords, frame)
		seconds.append(duration / atlas.get_tile_animation_speed(coords))
	var source := Rect2(atlas.get_tile_texture_region(coords, _frame_among(seconds)))
	var own_flips := int(tile.flip_h) | int(tile.flip_v) << 1 | int(tile.transpose) << 2
	var flips := own_flips ^ (layer.get_cell_alternative_tile(cell) >> 12)
	var size := Vector2(source.size.y, source.size.x) if flips & 4 else source.size
	var corner := layer.map_to_local(cell) - size / 2 - Vector2(tile.texture_origin)
	_add(layer, Rect2(corner, size), atlas.texture, source, tint * tile.modulate, flips)


func _frame_among(seconds: Array) -> int:
	var time := (_tick + 0.5) / 60
	var frame := 0
	while time >= seconds[frame]:
		time -= seconds[frame]
		frame = (frame + 1) % seconds.size()
	return frame


func _add(
	node: Node2D, rect: Rect2, texture: Texture2D, source: Rect2, tint: Color, flips := 0
) -> void:
	var target := node.global_transform * rect
	var quad := {
		"image": texture.resource_path.trim_prefix("res://") if texture else "",
		"source": [source.position.x, source.position.y, source.size.x, source.size.y],
		"target": [target.position.x, target.position.y, target.size.x, target.size.y],
		"tint": [tint.r8, tint.g8, tint.b8, tint.a8],
		"flips": flips,
		"repeats": node.texture_repeat == CanvasItem.TEXTURE_REPEAT_ENABLED,
	}
	_quads.append(quad)
