## The classic moveset's tuning in the controller's own numbers, for one medium. A tick is made of
## `steps` steps. Speeds are for a tick, and what changes them is for a step.
extends RefCounted

const _GhostlineFixed := preload("fixed.gd")
const _GhostlineMedium := preload("medium.gd")
const _GhostlineTuning := preload("tuning.gd")

## A rate that covers any change of speed in one step.
const INSTANT := 1 << 28
## In px/s.
const FASTEST := 6000
const HIGHEST_UPGRADE := 255

var steps: int
var run_speed: int
## In x for speeding up, and in y for braking.
var ground_rates: Vector2i
var air_rates: Vector2i

var jump_speed: int
var jumps_while_held: bool
var jump_adds_speed: bool
var release: String
var release_speed: int
var release_scale: int
var release_gravity: int

var rise_gravity: int
var fall_gravity: int
var fall_speed: int

var air_jump_speed: int
var air_jump_boost: int
## Boosts and added jumps stop at these, however often they are given back.
var most_across: int
var most_upwards: int

var wall_jump_speed: int
var wall_push: int
## Zero if walls do not slow a fall.
var wall_slide_speed := 0

var dash_speed: int
var dash_kept: int

var climb_up_speed: int
var climb_down_speed: int
## Of the hop over the top of a wall.
var vault_speed: int


func _init(tuning: _GhostlineTuning, medium: _GhostlineMedium) -> void:
	var tick_rate := int(tuning.classic_physics_tick_rate)
	steps = _GhostlineFixed.quotient(tick_rate, _GhostlineFixed.TICKS_PER_SECOND)
	run_speed = _GhostlineFixed.to_speed(tuning.classic_run_speed)
	ground_rates.x = _rate(tuning.classic_run_acceleration, tuning.classic_run_instant_start)
	ground_rates.y = _rate(tuning.classic_run_braking, tuning.classic_run_instant_stop)
	air_rates.x = _rate(tuning.classic_run_air_acceleration, tuning.classic_run_instant_air_start)
	air_rates.y = _rate(tuning.classic_run_air_braking, tuning.classic_run_instant_air_stop)

	jump_speed = _GhostlineFixed.to_speed(tuning.classic_jump_speed)
	jumps_while_held = tuning.classic_jump_trigger == "while_held"
	jump_adds_speed = tuning.classic_jump_adds_speed
	release = tuning.classic_jump_release
	release_speed = _GhostlineFixed.to_speed(tuning.classic_jump_release_speed)
	release_scale = _GhostlineFixed.to_share(tuning.classic_jump_release_scale)
	release_gravity = _rate(tuning.classic_jump_release_gravity)

	rise_gravity = _rate(tuning.classic_gravity_rising)
	fall_gravity = _rate(tuning.classic_gravity_falling)
	fall_speed = _GhostlineFixed.to_speed(tuning.classic_gravity_fall_speed)

	air_jump_speed = _GhostlineFixed.to_speed(tuning.classic_air_jump_speed)
	air_jump_boost = _GhostlineFixed.to_share(tuning.classic_air_jump_boost)

	wall_jump_speed = _GhostlineFixed.to_speed(tuning.classic_wall_jump_speed)
	wall_push = _GhostlineFixed.to_speed(tuning.classic_wall_jump_push)
	if tuning.classic_wall_jump_slides:
		wall_slide_speed = _GhostlineFixed.to_speed(tuning.classic_wall_jump_slide_speed)

	dash_speed = _GhostlineFixed.to_speed(tuning.classic_dash_speed)
	var kept := tuning.classic_dash_end_speed / tuning.classic_dash_speed
	dash_kept = _GhostlineFixed.to_share(minf(kept, 1))

	climb_up_speed = _GhostlineFixed.to_speed(tuning.classic_climb_up_speed)
	climb_down_speed = _GhostlineFixed.to_speed(tuning.classic_climb_down_speed)
	vault_speed = _GhostlineFixed.launch_speed(
		_GhostlineFixed.to_length(tuning.body_width / 2.0),
		_GhostlineFixed.to_acceleration(tuning.classic_gravity_rising)
	)

	_find_limits(tuning.classic_air_jump_count)
	if medium.kind != _GhostlineMedium.Kind.AIR:
		_adapt(medium)


## Of a whole tick on the way up.
func thrown_gravity() -> int:
	return rise_gravity * steps


## From px/s².
func _rate(rate: float, is_instant := false) -> int:
	return INSTANT if is_instant else _GhostlineFixed.to_acceleration(rate / steps)


func _find_limits(air_jumps: int) -> void:
	var fastest := _GhostlineFixed.to_speed(FASTEST)
	most_across = maxi(run_speed, maxi(wall_push, dash_speed))
	for jump in air_jumps:
		var boosted := _GhostlineFixed.scaled(most_across, air_jump_boost)
		most_across = clampi(boosted, most_across, fastest)
	var upwards := maxi(maxi(jump_speed, wall_jump_speed), maxi(air_jump_speed, dash_speed))
	upwards += air_jumps * air_jump_speed if jump_adds_speed else 0
	most_upwards = _GhostlineFixed.raised(mini(upwards, fastest), thrown_gravity(), HIGHEST_UPGRADE)


func _adapt(medium: _GhostlineMedium) -> void:
	for index in 2 if medium.grip != _GhostlineFixed.ONE else 0:
		# A share of no time at all would be none, so an instant change counts as one of 4 ticks.
		if ground_rates[index] == INSTANT:
			ground_rates[index] = _GhostlineFixed.quotient(run_speed, 4 * steps)
		ground_rates[index] = _GhostlineMedium.scaled(ground_rates[index], medium.grip)
	rise_gravity = _GhostlineMedium.scaled(rise_gravity, medium.gravity)
	fall_gravity = _GhostlineMedium.scaled(fall_gravity, medium.gravity)
	run_speed = _GhostlineMedium.scaled(run_speed, medium.pace)
	dash_speed = _GhostlineMedium.scaled(dash_speed, medium.pace)
	wall_push = _GhostlineMedium.scaled(wall_push, medium.pace)
	if medium.is_water():
		fall_speed = medium.sink_speed
		jumps_while_held = false
		jump_adds_speed = false
	if medium.kind == _GhostlineMedium.Kind.UNDER_WATER:
		jump_speed = medium.stroke_speed
		air_jump_speed = medium.stroke_speed
		wall_jump_speed = medium.stroke_speed
		release = "nothing"
