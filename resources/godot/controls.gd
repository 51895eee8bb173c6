## The game's buttons. Each is an input action, which gets the usual keys unless the project's
## Input Map already has one of that name.
extends RefCounted

const LEFT := 1
const RIGHT := 2
const JUMP := 4
const DASH := 8
const SLIDE := 16
const RESTART := 32

const ACTIONS := {
	LEFT: &"ghostline_left",
	RIGHT: &"ghostline_right",
	JUMP: &"ghostline_jump",
	DASH: &"ghostline_dash",
	SLIDE: &"ghostline_slide",
	RESTART: &"ghostline_restart",
}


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


## The buttons of this tick. A tap that began and ended since the last one counts.
static func read() -> int:
	var buttons := 0
	for button: int in ACTIONS:
		var action: StringName = ACTIONS[button]
		if Input.is_action_pressed(action) or Input.is_action_just_pressed(action):
			buttons |= button
	return buttons


## -1 for left, 1 for right, 0 for neither or both.
static func direction_of(buttons: int) -> int:
	return signi(buttons & RIGHT) - signi(buttons & LEFT)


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
