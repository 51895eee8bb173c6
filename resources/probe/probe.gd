extends Node
## Ghostline adds this to its copy of a game. After each physics tick it writes down what was held and
## where the player is. Given inputs, it holds them itself.

const LAST := 1 << 30
const PATIENCE_SECONDS := 20

var _plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://ghostline_probe.json"))
var _inputs: Array = _plan.get("inputs", [])
var _log := FileAccess.open(_plan.folder + "/probe.log", FileAccess.WRITE)
var _player: CharacterBody2D
var _tick := 0
var _idle_ticks := 0
## The buttons that it holds, as bits.
var _held := 0
var _has_ticked := false
var _is_over := false
## Of what the player has yet to touch.
var _names := {}
var _note := Label.new()


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	process_priority = LAST
	process_physics_priority = LAST
	Engine.max_fps = Engine.physics_ticks_per_second if _plan.is_paced else 0
	if _inputs.is_empty():
		_show_note()
	else:
		seed(0)
		get_tree().root.find_children("*", "Node2D", true, false).map(_watch)
		get_tree().node_added.connect(_watch)
	await get_tree().root.ready
	for button: Dictionary in _plan.buttons:
		if not InputMap.has_action(button.action):
			_end('fail the game has no action "%s"' % button.action)
	_process(0.0)


func _process(_delta: float) -> void:
	if _is_over:
		return
	# Each frame has one tick. Some players move in the frame, so this is the time to look.
	if _has_ticked and _shape() != null:
		_write_tick(_shape())
	_has_ticked = false
	if _shape() == null and (_tick == 0 or _inputs.is_empty()):
		_player = _find_player()
	# These wait for the next frame, as a keyboard's do, and so are "just pressed" all through it.
	if _tick < _inputs.size() and _shape() != null and _player.can_process():
		_hold(int(_inputs[_tick]))
	if _inputs.is_empty() and Engine.get_process_frames() % 15 == 0:
		_keep_to_the_level()


func _physics_process(_delta: float) -> void:
	if _is_over:
		return
	var shape := _shape()
	if shape == null and _tick > 0 and not _inputs.is_empty():
		_end("lost")
	elif shape != null and _player.can_process() and _is_in_the_level():
		_idle_ticks = 0
		_has_ticked = true
	elif not _inputs.is_empty():
		_idle_ticks += 1
		if _idle_ticks > PATIENCE_SECONDS * Engine.physics_ticks_per_second:
			var why := "no CharacterBody2D with a collision shape reads input" if shape == null else "the game stays paused"
			_end("lost" if _tick > 0 else "fail " + why)


func _write_tick(shape: Node2D) -> void:
	var held := 0
	for button: Dictionary in _plan.buttons:
		held |= int(button.bit) if Input.is_action_pressed(button.action) else 0
	var box := _box_of(shape)
	var speed := _player.velocity
	_write("tick %d %.4f %.4f %.4f %.4f %d" % [held, box.get_center().x, box.end.y, speed.x, speed.y, int(_player.is_on_floor())])
	_tick += 1
	if not _inputs.is_empty():
		for index in _player.get_slide_collision_count():
			_meet(_player.get_slide_collision(index).get_collider())
		if _tick == _inputs.size():
			_end("done")


func _hold(wanted: int) -> void:
	for button: Dictionary in _plan.buttons:
		if (wanted ^ _held) & int(button.bit):
			Input.parse_input_event(_event_for(button.action, wanted & int(button.bit) != 0))
	_held = wanted


## Some games listen for the key, and not for its action.
func _event_for(action: String, is_pressed: bool) -> InputEvent:
	for bound in InputMap.action_get_events(action):
		if bound is InputEventKey:
			var key: InputEventKey = bound.duplicate()
			key.pressed = is_pressed
			return key
	var event := InputEventAction.new()
	event.action = action
	event.pressed = is_pressed
	return event


func _find_player() -> CharacterBody2D:
	var level := get_tree().current_scene
	var named := level.get_node_or_null(_plan.player) as CharacterBody2D if level != null else null
	if named != null:
		return named
	for body: CharacterBody2D in get_tree().root.find_children("*", "CharacterBody2D", true, false):
		if _reads_input(body):
			return body
		if named == null and body.name.containsn("player"):
			named = body
	return named


func _reads_input(node: Node) -> bool:
	var script: Script = node.get_script()
	while script != null and not script.source_code.contains("Input."):
		script = script.get_base_script()
	return script != null or node.get_children().any(_reads_input)


func _shape() -> Node2D:
	if not is_instance_valid(_player) or not _player.is_inside_tree():
		return null
	for child in _player.get_children():
		var has_outline: bool = child is CollisionPolygon2D or (child is CollisionShape2D and child.shape != null)
		if has_outline and not child.disabled:
			return child
	return null


func _box_of(shape: Node2D) -> Rect2:
	if shape is CollisionShape2D:
		return shape.global_transform * shape.shape.get_rect()
	var points: PackedVector2Array = shape.global_transform * shape.polygon
	var box := Rect2(points[0], Vector2.ZERO)
	for point in points:
		box = box.expand(point)
	return box


## An exit may take the level away before we hear of it, so names are noted in advance.
func _watch(node: Node) -> void:
	if node is CollisionObject2D or node is TileMap or node is TileMapLayer:
		var groups: Array = node.get_groups().filter(func(group: String) -> bool: return group[0] != "_")
		var path := str(get_tree().root.get_path_to(node))
		_names[node] = ("%s\t%s" % [path.substr(path.find("/") + 1), " ".join(groups)]).replace("\n", " ")
	if node is Area2D and not node.body_entered.is_connected(_on_overlap):
		node.body_entered.connect(_on_overlap.bind(node))
		node.area_entered.connect(_on_overlap.bind(node))


func _on_overlap(other: Node, area: Node) -> void:
	if is_instance_valid(_player):
		var is_own := _player.is_ancestor_of(area)
		if is_own != (other == _player or _player.is_ancestor_of(other)):
			_meet(other if is_own else area)


func _meet(other: Object) -> void:
	if _names.has(other) and not _is_over:
		_write("touch " + _names[other])
		_names.erase(other)


func _is_in_the_level() -> bool:
	var scene := get_tree().current_scene
	return scene != null and scene.scene_file_path == _plan.scene


## Only this level's terrain is known, so a person who finishes it gets it again.
func _keep_to_the_level() -> void:
	if FileAccess.file_exists(_plan.folder + "/wanted.txt"):
		_note.text = FileAccess.get_file_as_string(_plan.folder + "/wanted.txt")
	if get_tree().current_scene != null and not _is_in_the_level():
		get_tree().paused = false
		get_tree().change_scene_to_file(_plan.scene)


func _show_note() -> void:
	var layer := CanvasLayer.new()
	layer.layer = 128
	var size := maxi(8, int(get_viewport().get_visible_rect().size.y / 45.0))
	_note.position = Vector2(size, size)
	_note.label_settings = LabelSettings.new()
	_note.label_settings.font = ThemeDB.fallback_font
	_note.label_settings.font_size = size
	_note.label_settings.line_spacing = 0.0
	_note.label_settings.outline_size = size >> 1
	_note.label_settings.outline_color = Color.BLACK
	# In a game of few pixels even the smallest letters are large, and the hero must show through.
	_note.modulate.a = 0.8 if size > 8 else 0.55
	_note.autowrap_mode = TextServer.AUTOWRAP_WORD
	_note.size.x = get_viewport().get_visible_rect().size.x - 2 * size
	layer.add_child(_note)
	add_child(layer)


func _write(line: String) -> void:
	_log.store_line(line)
	_log.flush()


func _end(line: String) -> void:
	if not _is_over:
		_is_over = true
		_write(line)
		get_tree().quit()
