## The part of a hero that is the same in every moveset, and what each of them must answer. Timers
## are in ticks, and count down to zero.
extends RefCounted

enum Ability {
	JUMP = 1,
	WALL_JUMP = 2,
	DASH = 4,
	SLIDE = 8,
	DOUBLE_JUMP = 16,
	DROP_THROUGH = 1 << 13,
	CLIMB = 1 << 15,
}

const _GhostlineBody := preload("body.gd")
const _GhostlineControls := preload("controls.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineMedium := preload("medium.gd")
const _GhostlineObstacles := preload("obstacles.gd")

var body: _GhostlineBody
var abilities := 0
## In pixels, from upgrades.
var extra_jump_height := 0
## -1 or 1.
var facing := 1
## The last tick's buttons, against which presses and releases are told.
var last_buttons := 0
## What is left of a throw sideways or downwards.
var throw_ticks := 0
## Since it last stood on a floor.
var has_double_jumped := false

## The moveset's numbers in air, which others read: the top speed on foot, and what slows a throw.
var run_speed: int
var thrown_gravity: int

var _held := 0
var _pressed := 0
var _released := 0
var _direction := 0


## Gives it a new body among these obstacles, and the numbers of their tuning.
func enter(_obstacles: _GhostlineObstacles) -> void:
	pass


## One tick of its own movement, with these buttons of controls.gd held.
func advance(_buttons: int, _medium: _GhostlineMedium.Kind) -> void:
	pass


## The name of the hero's animation, when it neither climbs a ladder nor swims.
func pose() -> StringName:
	return &"idle"


func looks_left() -> bool:
	return facing < 0


func is_dashing() -> bool:
	return false


func is_clinging() -> bool:
	return false


## Up and down always steer it, and not only at a ladder.
func always_uses_up_and_down() -> bool:
	return false


## Water or a ladder serves as a floor: the next jump is a full one, and what was spent is back.
func give_footing() -> void:
	has_double_jumped = false


## Gives back the dash and air jumps. False if none was spent.
func restore_air_moves() -> bool:
	var had_jumped := has_double_jumped
	has_double_jumped = false
	return had_jumped


## Something else takes over the body: ends a dash, a slide or a climb, and gives back what was
## spent. A hero who is low, and has no room to stand, goes on as it is.
func interrupt() -> void:
	if not body.low or body.has_headroom():
		_drop_moves()
		body.low = false
	body.on_floor = false
	body.wall = 0
	body.is_climbing = false
	body.is_thrown = false
	has_double_jumped = false
	throw_ticks = 0


func throw_upwards(speed: int) -> void:
	interrupt()
	body.speed_y = -speed
	body.is_thrown = true


func has(ability: int) -> bool:
	return abilities & ability != 0


func can_double_jump() -> bool:
	return has(Ability.DOUBLE_JUMP) and not has_double_jumped


## With no direction held, it keeps its facing.
func face(buttons: int) -> void:
	if _GhostlineControls.direction_of(buttons) != 0:
		facing = _GhostlineControls.direction_of(buttons)


## Forgets what it was doing and what it had spent, and has no floor to jump off.
func _drop_moves() -> void:
	pass


## The buttons of abilities that the hero lacks count as up.
func _read(buttons: int) -> void:
	if not has(Ability.DASH):
		buttons &= ~_GhostlineControls.DASH
	if not has(Ability.SLIDE):
		buttons &= ~_GhostlineControls.SLIDE
	_pressed = buttons & ~last_buttons
	_released = last_buttons & ~buttons
	_held = buttons
	_direction = _GhostlineControls.direction_of(buttons)


## A timer that is still running on the `ticks` ticks after this one.
static func _lasting(ticks: int) -> int:
	return ticks + 1


static func _counted_down(timer: int) -> int:
	return maxi(timer - 1, 0)
