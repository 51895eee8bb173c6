## The title, the labels and the fields that the engine read from an area, and whether it can reach
## every node by its path.
extends RefCounted


func run(area: Node, _job: Dictionary) -> Dictionary:
	var labels := []
	var fields := [area.get_meta(&"fields", {})]
	var art_fields := {}
	var lost := 0
	for node in area.find_children("*", "", true, false):
		if node is Label:
			labels.append(node.text)
		if node is TileMapLayer:
			_add_art_fields(node, art_fields)
		if node.has_meta(&"fields"):
			fields.append(node.get_meta(&"fields"))
		if area.get_node_or_null(str(area.get_path_to(node))) != node:
			lost += 1
	return {
		"title": area.get(&"title"),
		"labels": labels,
		"fields": fields,
		"art_fields": art_fields,
		"lost": lost,
	}


func _add_art_fields(layer: TileMapLayer, fields: Dictionary) -> void:
	for cell in layer.get_used_cells():
		var atlas := layer.tile_set.get_source(layer.get_cell_source_id(cell))
		fields.merge(atlas.get_meta(&"fields", {}))
		fields.merge(layer.get_cell_tile_data(cell).get_meta(&"fields", {}))
