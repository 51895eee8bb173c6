## Drops a CharacterBody2D, 2 px wide, at each x of `drops`. Returns the heights at which their feet
## come to rest, and the entities that are instances of scenes.
extends RefCounted


func run(area: Node2D, job: Dictionary) -> Dictionary:
	var bodies: Array[CharacterBody2D] = []
	for x: float in job.drops:
		var collider := CollisionShape2D.new()
		collider.shape = RectangleShape2D.new()
		collider.shape.size = Vector2(2, 8)
		collider.position.y = -4
		var body := CharacterBody2D.new()
		body.position.x = x
		body.add_child(collider)
		area.add_child(body)
		bodies.append(body)
	for tick in 90:
		await area.get_tree().physics_frame
		for body in bodies:
			body.velocity.y += 10
			body.move_and_slide()
	var instances := []
	for node: Node2D in area.get_node("Entities").get_children():
		if node.scene_file_path:
			var place := node.position
			instances.append([node.scene_file_path, node.get_meta("kind"), place.x, place.y])
	return {
		"floors": bodies.map(func(body: Node2D) -> float: return body.position.y),
		"instances": instances,
	}
