## The dash-slide moveset's tuning in the controller's own numbers, for one medium.
extends RefCounted

const _GhostlineFixed := preload("fixed.gd")
const _GhostlineMedium := preload("medium.gd")
const _GhostlineTuning := preload("tuning.gd")

## Timers are read from here, as they are in ticks already.
var tuning: _GhostlineTuning

var run_speed: int
var acceleration: int
var coasting: int
var speed_cap: int

var jump_speed: int
var rise_gravity: int
var fall_gravity: int
var fall_speed: int
var jump_cut: int

var dash_start_speed: int
var dash_end_speed: int
var dash_decay: int

var slide_speed: int
var braking: int
var floor_boost: int
var coyote_boost: int

var wall_slide_speed: int
var cling_speed: int
var wall_push: int


func _init(values: _GhostlineTuning, medium: _GhostlineMedium) -> void:
	tuning = values
	run_speed = _GhostlineFixed.to_speed(tuning.run_speed)
	acceleration = _GhostlineFixed.to_acceleration(tuning.run_acceleration)
	coasting = _GhostlineFixed.to_share(tuning.run_coasting)
	speed_cap = _GhostlineFixed.to_speed(tuning.run_speed_cap)

	jump_speed = _GhostlineFixed.to_speed(2 * tuning.jump_height / tuning.jump_time_up)
	rise_gravity = _gravity_for(tuning.jump_time_up)
	fall_gravity = _gravity_for(tuning.jump_time_down)
	fall_speed = _GhostlineFixed.to_speed(tuning.jump_fall_speed)
	jump_cut = _GhostlineFixed.to_share(tuning.jump_cut)

	dash_start_speed = _GhostlineFixed.to_speed(tuning.dash_start_speed)
	dash_end_speed = _GhostlineFixed.to_speed(tuning.dash_end_speed)
	dash_decay = _GhostlineFixed.to_share(tuning.dash_decay)

	slide_speed = _GhostlineFixed.to_speed(tuning.slide_speed)
	braking = _GhostlineFixed.to_share(tuning.slide_braking)
	floor_boost = _GhostlineFixed.to_speed(tuning.slide_floor_boost)
	coyote_boost = _GhostlineFixed.to_speed(tuning.slide_coyote_boost)

	wall_slide_speed = _GhostlineFixed.to_speed(tuning.wall_slide_speed)
	cling_speed = _GhostlineFixed.to_speed(tuning.wall_cling_speed)
	wall_push = _GhostlineFixed.to_speed(tuning.wall_jump_push)
	if medium.kind != _GhostlineMedium.Kind.AIR:
		_adapt(medium)


func _adapt(medium: _GhostlineMedium) -> void:
	rise_gravity = _GhostlineMedium.scaled(rise_gravity, medium.gravity)
	fall_gravity = _GhostlineMedium.scaled(fall_gravity, medium.gravity)
	run_speed = _GhostlineMedium.scaled(run_speed, medium.pace)
	speed_cap = _GhostlineMedium.scaled(speed_cap, medium.pace)
	dash_start_speed = _GhostlineMedium.scaled(dash_start_speed, medium.pace)
	dash_end_speed = _GhostlineMedium.scaled(dash_end_speed, medium.pace)
	slide_speed = _GhostlineMedium.scaled(slide_speed, medium.pace)
	wall_push = _GhostlineMedium.scaled(wall_push, medium.pace)
	acceleration = _GhostlineMedium.scaled(acceleration, medium.grip)
	coasting = medium.loosened_braking(coasting)
	braking = medium.loosened_braking(braking)
	if medium.is_water():
		fall_speed = medium.sink_speed
	if medium.kind == _GhostlineMedium.Kind.UNDER_WATER:
		jump_speed = medium.stroke_speed
		jump_cut = _GhostlineFixed.ONE


func _gravity_for(seconds: float) -> int:
	return _GhostlineFixed.to_acceleration(2 * tuning.jump_height / (seconds * seconds))
