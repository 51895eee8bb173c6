## The title, the labels and the fields that the engine read from an area, and whether it can reach
## every node by its path.
extends RefCounted


func run(area: Node, _job: Dictionary) -> Dictionary:
	var labels := []
	var fields := [area.get_meta(&"fields", {})]
	var lost := 0
	for node in area.find_children("*", "", true, false):
		if node is Label:
			labels.append(node.text)
		if node.has_meta(&"fields"):
			fields.append(node.get_meta(&"fields"))
		if area.get_node_or_null(str(area.get_path_to(node))) != node:
			lost += 1
	return {"title": area.get(&"title"), "labels": labels, "fields": fields, "lost": lost}
