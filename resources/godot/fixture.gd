## Something that the hero can stand on, touch or set off. Its child Shape has its rectangle. With a
## child Motion it follows a path. What has happened to it in a life is in a dictionary of `states`.
extends Node2D

enum Role {
	PLATFORM,
	KILLZONE,
	EXIT,
	COIN,
	CHECKPOINT,
	DOOR,
	OPENING,
	GATE,
	WIND,
	CAMERA_ZONE,
	# The hero sets off all the rest.
	SPRING,
	REFILL,
	KEY,
	LOCK,
	SWITCH,
	BLOCK,
	TELEPORTER,
	UPGRADE,
}
## What it does while it is on. One that opens is gone, or can be left by.
enum Response { NONE, OPENS, APPEARS, STARTS_WHEN_STOOD_ON, RUNS_PATH }
enum SwitchMode { ONCE, TIMED, TOGGLE }
enum CameraHold { BOUND, LOCK, OFFSET }

const _GhostlineBox := preload("box.gd")
const _GhostlineDeviceState := preload("device_state.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineMotion := preload("motion.gd")

const WARNING_TICKS := 15
const CARRYING_ROOM := 64 * _GhostlineFixed.ONE

@export var role := Role.PLATFORM
## The way that a spring throws, a wind blows, or the hero goes through an opening.
@export var direction := Vector2i.ZERO

@export_group("Signal")
@export var response := Response.NONE
## The one that a switch sends, or that anything else waits for.
@export var signal_name := ""
## It waits for nothing.
@export var starts_on := false
@export var switch_mode := SwitchMode.ONCE

@export_group("Schedule")
## How long it is there. With no `off_ticks`, it always is.
@export var on_ticks := 60
@export var off_ticks := 0
@export var phase_ticks := 0

@export_group("Device")
## Off for a teleporter that only receives, and for what takes an attack.
@export var heeds_touch := true
## How long a timed switch stays on, or a refill is gone.
@export var ticks := 0
## How far a spring throws, in px, or how fast a wind carries, in px/s.
@export var strength := 0.0
@export_enum("Gold", "Red", "Blue", "Green") var key_color := 0
## Teleporters with the same name lead to each other.
@export var pair := ""
## What an upgrade gives. The bits are those of the area's abilities.
@export var abilities := 0
@export var jump_height := 0
## A hero who leaves this platform keeps its speed.
@export var passes_speed := false

@export_group("Way out")
## The area after an exit or behind an opening. With none, an exit leads to the area's next.
@export_file("*.tscn") var leads_to := ""
## An exit that leads to no area at all.
@export var ends_run := false
## Where pixel 0, 0 of the room behind an opening is, or how far a camera zone shifts the view.
@export var shift := Vector2i.ZERO
## A hero who came in by this opening starts again at its child Arrival after a death.
@export var can_restart := true

@export_group("Camera")
@export var camera_hold := CameraHold.BOUND

## Where it is at rest, and on the tick that is shown.
var rest: _GhostlineBox
var box: _GhostlineBox
## Its path from its area, which is the same on every visit.
var address := ""

## Boxes by their time on the path. A tick asks for the same few again and again.
var _places := {}

@onready var _shape: CollisionShape2D = $Shape
@onready var _motion: _GhostlineMotion = get_node_or_null("Motion")


## Measures it from the area's origin.
func settle_in(area: Node2D) -> void:
	var anchor := (get_parent() as Node2D).to_global(_motion.origin) if moves() else global_position
	var origin := area.to_local(anchor)
	var own := _GhostlineBox.of_pixels(_shape.transform * _shape.shape.get_rect())
	rest = own.moved(_GhostlineFixed.to_length(origin.x), _GhostlineFixed.to_length(origin.y))
	box = rest
	if moves():
		_motion.follows_clock = false
	address = address_in(area, self)


static func address_in(area: Node, node: Node) -> String:
	return "%s:%s" % [area.scene_file_path.get_file(), area.get_path_to(node)]


## Turns a door that leads nowhere into a wall, before it is settled.
func wall_up() -> void:
	role = Role.PLATFORM
	response = Response.NONE
	for art in find_children("Art*", "Node2D", false, false):
		(art as Node2D).hide()
	(get_node("Wall") as Node2D).show()


func moves() -> bool:
	return _motion != null


## All that it can touch, with room for a hero whom another platform carries towards it.
func reach() -> _GhostlineBox:
	return _motion.reach_of(rest).grown(CARRYING_ROOM) if moves() else rest.grown(touch_margin())


func is_solid() -> bool:
	return not _shape.one_way_collision


func is_platform() -> bool:
	var is_locked_door := role == Role.DOOR and response == Response.OPENS
	return is_locked_door or role in [Role.PLATFORM, Role.GATE, Role.LOCK, Role.BLOCK]


func is_trigger() -> bool:
	return heeds_touch and role not in [Role.PLATFORM, Role.GATE, Role.CAMERA_ZONE]


func is_way_out() -> bool:
	return role == Role.EXIT or role == Role.DOOR or role == Role.OPENING


func is_device() -> bool:
	return response != Response.NONE or role == Role.CHECKPOINT or role >= Role.SPRING


## A solid stops the hero short of itself, so a touch from this far counts.
func touch_margin() -> int:
	return _GhostlineFixed.ONE if role == Role.LOCK or role == Role.BLOCK else 0


## It waits for a signal.
func is_wired() -> bool:
	var is_own_device := response == Response.STARTS_WHEN_STOOD_ON or role >= Role.SPRING
	return response != Response.NONE and not is_own_device


## A checkpoint keeps its state.
func is_saved() -> bool:
	return is_wired() or role in [Role.KEY, Role.LOCK, Role.SWITCH, Role.BLOCK]


func waits_to_move() -> bool:
	return moves() and response >= Response.STARTS_WHEN_STOOD_ON


## Zero while its schedule has it on.
func ticks_until_due(tick: int) -> int:
	var time := (tick + phase_ticks) % (on_ticks + off_ticks) if off_ticks > 0 else 0
	return 0 if time < on_ticks else on_ticks + off_ticks - time


func is_on(tick: int, states: Dictionary) -> bool:
	var state: _GhostlineDeviceState = states.get(self)
	return state != null and tick < state.on_until


## Of anything but a way out.
func is_there(tick: int, states: Dictionary) -> bool:
	return ticks_until_due(tick) == 0 and not _is_held_off(tick, states)


## Of a way out.
func is_shut(tick: int, states: Dictionary) -> bool:
	return response == Response.OPENS and not is_on(tick, states)


## True while it cannot be set off again.
func is_spent(tick: int, states: Dictionary) -> bool:
	var state: _GhostlineDeviceState = states.get(self)
	if state == null or role == Role.SPRING or role == Role.TELEPORTER:
		return false
	if role == Role.SWITCH:
		return switch_mode == SwitchMode.ONCE
	if role == Role.REFILL:
		return tick - state.set_off_at < ticks
	if waits_to_move() and _motion.repeats():
		return tick - state.set_off_at < _motion.cycle_ticks()
	return true


## How far along its path one is that waits to move, or -1 while it waits. `state` may be null.
func time_on_path(tick: int, state: _GhostlineDeviceState) -> int:
	if state == null or tick < state.moving_since:
		return -1
	var time := tick - state.moving_since
	var cycle := _motion.cycle_ticks()
	if time < cycle or not _motion.repeats():
		return mini(time, cycle)
	var goes_on := response == Response.RUNS_PATH and tick - time % cycle < state.on_until
	return time % cycle if goes_on else -1


func box_at(tick: int, states: Dictionary) -> _GhostlineBox:
	if not moves():
		return rest
	var time := _path_time(tick, states)
	if time not in _places:
		if _places.size() > 8:
			_places.clear()
		_places[time] = _motion.carry(rest, time)
	return _places[time]


## Puts it in its place, and shows it as gone, faint, open or lit.
func show_state(tick: int, states: Dictionary) -> void:
	if moves():
		box = box_at(tick, states)
		_motion.show_time(_path_time(tick, states))
	var wait := ticks_until_due(tick)
	var is_held := _is_held_off(tick, states) or (role == Role.REFILL and is_spent(tick, states))
	if role in [Role.KEY, Role.LOCK, Role.BLOCK, Role.UPGRADE]:
		visible = self not in states
	if is_way_out():
		if response == Response.OPENS:
			show_used(is_shut(tick, states))
		return
	if role == Role.CHECKPOINT or role == Role.SWITCH:
		show_used(is_on(tick, states))
	if off_ticks > 0 or is_device():
		var is_due := not is_held and wait > 0 and wait <= WARNING_TICKS
		var faint := (0.75 if tick % 8 < 4 else 0.45) if is_due else 0.2
		var is_away := is_held or wait > 0
		var is_open_gate := role == Role.GATE and is_away and not is_due
		if role == Role.GATE:
			show_used(is_open_gate)
		modulate.a = faint if is_away and not (is_open_gate and _has_used_art()) else 1.0
		if _shape.disabled != is_away:
			_shape.set_deferred(&"disabled", is_away)


## A used coin is gone, a used checkpoint or switch is lit, a gate is open, and an exit is closed.
func show_used(is_used: bool) -> void:
	if role == Role.COIN:
		visible = not is_used
	elif _has_used_art():
		($Art as AnimatedSprite2D).play(&"used" if is_used else &"default")


func _has_used_art() -> bool:
	var art := get_node_or_null("Art") as AnimatedSprite2D
	return art != null and art.sprite_frames.has_animation(&"used")


func _is_held_off(tick: int, states: Dictionary) -> bool:
	if response == Response.OPENS or response == Response.APPEARS:
		return is_on(tick, states) != (response == Response.APPEARS)
	return false


func _path_time(tick: int, states: Dictionary) -> int:
	if waits_to_move():
		return maxi(time_on_path(tick, states.get(self)), 0)
	return tick + _motion.phase_ticks
