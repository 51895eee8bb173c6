## The game's buttons. Each is an input action, which gets the usual keys unless the project's
## Input Map already has one of that name.
extends RefCounted

const LEFT := 1
const RIGHT := 2
const JUMP := 4
const DASH := 8
const SLIDE := 16
const RESTART := 32
const UP := 64
const DOWN := 128

const ACTIONS := {
	LEFT: &"ghostline_left",
	RIGHT: &"ghostline_right",
	JUMP: &"ghostline_jump",
	DASH: &"ghostline_dash",
	SLIDE: &"ghostline_slide",
	RESTART: &"ghostline_restart",
	UP: &"ghostline_up",
	DOWN: &"ghostline_down",
}
## Up and down may share keys with these.
const TWINS := {UP: JUMP, DOWN: SLIDE}

## Up or down, while a shared key that began a climb is still held.
var _climbing := 0


static func add_missing_actions() -> void:
	_add(LEFT, [KEY_LEFT, KEY_A], [JOY_BUTTON_DPAD_LEFT], JOY_AXIS_LEFT_X, -1)
	_add(RIGHT, [KEY_RIGHT, KEY_D], [JOY_BUTTON_DPAD_RIGHT], JOY_AXIS_LEFT_X)
	_add(JUMP, [KEY_SPACE, KEY_UP, KEY_W, KEY_Z], [JOY_BUTTON_A])
	_add(
		DASH, [KEY_SHIFT, KEY_X], [JOY_BUTTON_X, JOY_BUTTON_RIGHT_SHOULDER], JOY_AXIS_TRIGGER_RIGHT
	)
	_add(
		SLIDE,
		[KEY_DOWN, KEY_S, KEY_C],
		[JOY_BUTTON_B, JOY_BUTTON_LEFT_SHOULDER, JOY_BUTTON_DPAD_DOWN],
		JOY_AXIS_TRIGGER_LEFT
	)
	_add(RESTART, [KEY_R], [JOY_BUTTON_START])
	_add(UP, [KEY_UP, KEY_W], [JOY_BUTTON_DPAD_UP], JOY_AXIS_LEFT_Y, -1)
	_add(DOWN, [KEY_DOWN, KEY_S], [JOY_BUTTON_DPAD_DOWN], JOY_AXIS_LEFT_Y)


## The buttons of this tick. A tap that began and ended since the last one counts. A key that is
## both up and jump, or down and slide, is the first of the two if that is among those that `climb`.
## Otherwise it is the second, and the first as well only if that is `heeded`.
func read(climb: int, heeded: int) -> int:
	var buttons := 0
	for button: int in ACTIONS:
		var action: StringName = ACTIONS[button]
		if Input.is_action_pressed(action) or Input.is_action_just_pressed(action):
			buttons |= button
	for upright: int in TWINS:
		var twin: int = TWINS[upright]
		var held := _events_held(twin)
		var shared := held.filter(InputMap.event_is_action.bind(ACTIONS[upright]))
		_climbing = _climbing | (climb & upright) if shared else _climbing & ~upright
		if _climbing & upright and shared.size() == held.size():
			buttons &= ~twin
		elif shared and not (_climbing | heeded) & upright:
			buttons &= ~upright
	return buttons


## -1 for left, 1 for right, 0 for neither or both.
static func direction_of(buttons: int) -> int:
	return signi(buttons & RIGHT) - signi(buttons & LEFT)


## -1 for up, 1 for down, 0 for neither or both.
static func vertical_of(buttons: int) -> int:
	return signi(buttons & DOWN) - signi(buttons & UP)


static func _events_held(button: int) -> Array[InputEvent]:
	return InputMap.action_get_events(ACTIONS[button]).filter(_is_held)


static func _is_held(event: InputEvent) -> bool:
	if event is InputEventKey:
		var key := event as InputEventKey
		if key.physical_keycode != KEY_NONE:
			return Input.is_physical_key_pressed(key.physical_keycode)
		return Input.is_key_pressed(key.keycode)
	if event is InputEventJoypadButton:
		var index := (event as InputEventJoypadButton).button_index
		return Input.get_connected_joypads().any(Input.is_joy_button_pressed.bind(index))
	return false


static func _add(
	button: int,
	keys: Array[Key],
	pad_buttons: Array[JoyButton],
	axis := JOY_AXIS_INVALID,
	side := 1.0
) -> void:
	var action: StringName = ACTIONS[button]
	if InputMap.has_action(action):
		return
	InputMap.add_action(action, 0.4)
	for key in keys:
		var press := InputEventKey.new()
		press.physical_keycode = key
		InputMap.action_add_event(action, press)
	for pad_button in pad_buttons:
		var press := InputEventJoypadButton.new()
		press.device = -1
		press.button_index = pad_button
		InputMap.action_add_event(action, press)
	if axis != JOY_AXIS_INVALID:
		var push := InputEventJoypadMotion.new()
		push.device = -1
		push.axis = axis
		push.axis_value = side
		InputMap.action_add_event(action, push)
