## Plays a scene as a player would: `inputs` go in as keys, a frame at a time.
extends RefCounted

const MainScene := preload("res://ghostline/scripts/game.gd")

## For each bit. Up and down have no keys to themselves, so they get two here. The last is shared.
const KEYS: Array[Key] = [KEY_A, KEY_RIGHT, KEY_SPACE, KEY_X, KEY_C, KEY_R, KEY_I, KEY_K, KEY_UP]


func run(scene: Node, job: Dictionary) -> Dictionary:
	var tree := scene.get_tree()
	# A size at which the camera's whole zoom shows what Ghostline's players do.
	tree.root.size = Vector2i(960, 540)
	if scene is not MainScene:
		await _start_as_current_scene(scene)
	var game: MainScene = tree.root.get_child(-1)
	_bind(&"ghostline_up", KEY_I)
	_bind(&"ghostline_down", KEY_K)
	game.set_physics_process(false)
	await tree.process_frame
	game.set_physics_process(true)
	var ticks := []
	for buttons: int in job.inputs:
		_hold(buttons)
		await tree.process_frame
		if game.hero == null:
			break
		var visit := game.visits[-1]
		var body := game.hero.body
		ticks.append([body.x, body.y, game.phase, visit.ticks, visit.deaths, visit.coins.size()])
	_hold(0)
	var view := game.get_canvas_transform().affine_inverse() * game.get_viewport_rect()
	return {
		"ticks": ticks,
		"texts": _texts_shown(game.find_child("Hud", false, false)),
		"view": [view.position.x, view.position.y, view.size.x, view.size.y],
		"window": [tree.root.size.x, tree.root.size.y],
	}


## As the editor's "Run Current Scene" does.
func _start_as_current_scene(scene: Node) -> void:
	var tree := scene.get_tree()
	tree.change_scene_to_file(scene.scene_file_path)
	scene.free()
	while tree.current_scene is not MainScene:
		await tree.process_frame


func _bind(action: StringName, key: Key) -> void:
	var event := InputEventKey.new()
	event.physical_keycode = key
	InputMap.action_add_event(action, event)


func _hold(buttons: int) -> void:
	for bit in KEYS.size():
		var event := InputEventKey.new()
		event.physical_keycode = KEYS[bit]
		event.pressed = buttons & (1 << bit) != 0
		if event.pressed != Input.is_physical_key_pressed(KEYS[bit]):
			Input.parse_input_event(event)
	Input.flush_buffered_events()


func _texts_shown(hud: Node) -> Array:
	var texts := []
	for label: Label in hud.find_children("*", "Label", true, false):
		if label.is_visible_in_tree():
			texts.append(label.text)
	return texts
