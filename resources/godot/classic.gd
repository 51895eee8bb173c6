## The classic moveset: a run and a jump on a body that slides, with air jumps, wall jumps, an
## eight-way dash and climbing.
extends "moveset.gd"

enum Mode { NORMAL, DASHING, WALL_SLIDING, GRIPPING }

const _GhostlinePhysics := preload("classic_physics.gd")
const _GhostlineSlidingBody := preload("sliding_body.gd")
const _GhostlineTuning := preload("tuning.gd")

const GRAB := _GhostlineControls.SLIDE
const GRAB_REACH := 2 * _GhostlineFixed.ONE
const LONGEST_VAULT := 30
## Each side of a diagonal of length one.
const DIAGONAL := 46_341

var mode := Mode.NORMAL

var _slider: _GhostlineSlidingBody
## For each medium, and for this tick's.
var _all_physics: Array[_GhostlinePhysics] = []
var _physics: _GhostlinePhysics
var _tuning: _GhostlineTuning

## Since it last had a footing.
var _air_jumps_made := 0
var _has_dashed := false
var _effort := 0
var _is_tired := false
## The side of the wall that it grips, or can still jump off.
var _wall_side := 0
var _dash_way := Vector2i.ZERO

var _coyote := 0
var _jump_buffer := 0
var _wall_grace := 0
var _steering_lock := 0
var _dash_left := 0
var _recharge := 0


func enter(obstacles: _GhostlineObstacles) -> void:
	_slider = _GhostlineSlidingBody.new(obstacles)
	body = _slider
	_tuning = obstacles.tuning
	_all_physics.clear()
	for kind: _GhostlineMedium.Kind in _GhostlineMedium.Kind.values():
		_all_physics.append(_GhostlinePhysics.new(_tuning, _GhostlineMedium.new(kind, _tuning)))
	run_speed = _all_physics[0].run_speed
	thrown_gravity = _all_physics[0].thrown_gravity()


func advance(buttons: int, medium: _GhostlineMedium.Kind) -> void:
	_physics = _all_physics[medium]
	_read(buttons)
	_held = _held & ~GRAB | (buttons & GRAB if has(Ability.CLIMB) else 0)
	if _pressed & _GhostlineControls.JUMP:
		_jump_buffer = _lasting(_tuning.classic_jump_buffer)
	if mode == Mode.GRIPPING:
		_ride_wall()
	for step in _physics.steps:
		_take_step()
		_pressed = 0
		_released = 0
	_run_timers()


func pose() -> StringName:
	if is_dashing():
		return &"dash"
	if is_clinging():
		return &"wall_slide" if _has_back_to_wall() else &"climb"
	if body.speed_y < 0:
		return &"jump"
	if not body.on_floor:
		return &"fall"
	if _GhostlineControls.direction_of(last_buttons) == 0:
		return &"idle"
	return &"run" if absi(body.speed_x) >= run_speed - (run_speed >> 3) else &"walk"


func looks_left() -> bool:
	return (facing < 0) != _has_back_to_wall()


func is_dashing() -> bool:
	return mode == Mode.DASHING


func is_clinging() -> bool:
	return mode == Mode.WALL_SLIDING or mode == Mode.GRIPPING


func always_uses_up_and_down() -> bool:
	return true


func give_footing() -> void:
	_coyote = _lasting(_tuning.classic_jump_coyote_time)
	restore_air_moves()


func restore_air_moves() -> bool:
	var was_spent := _has_dashed or _air_jumps_made > 0 or _effort > 0
	_has_dashed = false
	_air_jumps_made = 0
	_effort = 0
	_is_tired = false
	return super() or was_spent


func _drop_moves() -> void:
	restore_air_moves()
	mode = Mode.NORMAL
	_wall_side = 0
	_coyote = 0
	_jump_buffer = 0
	_wall_grace = 0
	_steering_lock = 0
	_recharge = 0


func _has_back_to_wall() -> bool:
	return mode == Mode.WALL_SLIDING or (mode == Mode.GRIPPING and body.speed_y == 0)


## All through a step, `on_floor` is what the last move found, as it is for a game's own script.
func _take_step() -> void:
	if body.on_floor and not is_dashing():
		restore_air_moves()
		_wall_grace = 0
		if body.speed_y >= 0:
			_coyote = _lasting(_tuning.classic_jump_coyote_time)
			_steering_lock = 0
	if body.wall != 0 and not body.on_floor and has(Ability.WALL_JUMP):
		_wall_side = body.wall
		_wall_grace = _lasting(_tuning.classic_wall_jump_grace)
	if not is_dashing():
		face(_held)
		_consider_dash()
	if is_dashing():
		var share := DIAGONAL if _dash_way.x * _dash_way.y != 0 else _GhostlineFixed.ONE
		body.speed_x = _GhostlineFixed.scaled(_physics.dash_speed, _dash_way.x * share)
		body.speed_y = _GhostlineFixed.scaled(_physics.dash_speed, _dash_way.y * share)
	elif _keep_grip():
		_try_leap_from_grip()
	else:
		_run_and_jump()
	_move()
	if mode == Mode.GRIPPING:
		body.wall = _wall_side


func _run_timers() -> void:
	if not _tuning.classic_jump_endless_coyote:
		_coyote = _counted_down(_coyote)
	_jump_buffer = _counted_down(_jump_buffer)
	_wall_grace = _counted_down(_wall_grace)
	_steering_lock = _counted_down(_steering_lock)
	_recharge = _counted_down(_recharge)
	if is_dashing():
		_dash_left -= 1
		if _dash_left == 0:
			_finish_dash()
	if mode == Mode.GRIPPING:
		_spend_stamina(1)
	elif _wall_grace == 0:
		_wall_side = 0


# Running and falling


func _run_and_jump() -> void:
	var is_pulled_last := _tuning.classic_gravity_order == "after_jump"
	if not is_pulled_last:
		_pull_down()
	if not _try_leap():
		_heed_release()
	if is_pulled_last:
		_pull_down()
	if _steering_lock == 0:
		var rates := _physics.ground_rates if body.on_floor else _physics.air_rates
		var rate := rates.x if _direction != 0 else rates.y
		body.speed_x += clampi(_direction * _physics.run_speed - body.speed_x, -rate, rate)
	_slow_at_wall()


func _pull_down() -> void:
	if not body.on_floor or _tuning.classic_gravity_acts_on_floor:
		var gravity := _physics.rise_gravity if body.speed_y < 0 else _physics.fall_gravity
		body.speed_y = mini(body.speed_y + gravity, _physics.fall_speed)


func _move() -> void:
	var platform := _speed_underfoot()
	var margin := _slider.outline.one_way_margin
	if has(Ability.DROP_THROUGH) and body.speed_y >= 0:
		# A wide margin would lift the hero back on to the floor that it has dropped through.
		margin = mini(margin, _GhostlineFixed.ONE)
	_slider.slide(_physics.steps, margin)
	if platform and not body.on_floor and body.wall == 0:
		var most := _physics.most_across + absi(platform.x)
		body.speed_x = clampi(body.speed_x + platform.x, -most, most)
		body.speed_y += platform.y


## Of the platform that it stands on. One that passes its speed on to every moveset does so itself.
func _speed_underfoot() -> Vector2i:
	var rule := _tuning.classic_physics_platform_speed
	if not body.on_floor or rule == "ignore":
		return Vector2i.ZERO
	for platform in body.obstacles.platforms_near(body.box()):
		var counts := platform.moves() and not platform.passes_speed
		if counts and body.stands_on(body.obstacles.now(platform)):
			var most := _physics.most_upwards
			var travel := body.obstacles.travel_of(platform).clampi(-most, most)
			return travel if rule == "add" else Vector2i(travel.x, mini(travel.y, 0))
	return Vector2i.ZERO


# Jumping


func _leap(speed: int, adds: bool) -> void:
	var gain := _GhostlineFixed.raised(speed, _physics.thrown_gravity(), extra_jump_height)
	body.speed_y = maxi(body.speed_y - gain, -maxi(_physics.most_upwards, gain)) if adds else -gain
	body.is_thrown = false
	mode = Mode.NORMAL
	_coyote = 0
	_jump_buffer = 0
	_wall_grace = 0


## True if it jumped, off the first of a floor, a wall and the air that allows it.
func _try_leap() -> bool:
	var is_held := _physics.jumps_while_held and _held & _GhostlineControls.JUMP
	if (_jump_buffer > 0 or is_held) and (body.on_floor or _coyote > 0) and has(Ability.JUMP):
		_leap(_physics.jump_speed, _physics.jump_adds_speed)
	elif _jump_buffer > 0 and _wall_grace > 0:
		_kick_off_wall()
	elif _pressed & _GhostlineControls.JUMP and not body.on_floor and can_double_jump():
		var most := maxi(_physics.most_across, absi(body.speed_x))
		var boosted := _GhostlineFixed.scaled(body.speed_x, _physics.air_jump_boost)
		body.speed_x = clampi(boosted, -most, most)
		_air_jumps_made += 1
		has_double_jumped = _air_jumps_made >= _tuning.classic_air_jump_count
		_leap(_physics.air_jump_speed, _physics.jump_adds_speed)
	else:
		return false
	return true


func _heed_release() -> void:
	if body.speed_y >= 0 or _held & _GhostlineControls.JUMP or body.is_thrown:
		return
	var is_new := _released & _GhostlineControls.JUMP != 0
	var release := _physics.release
	if release == "clamp" and is_new:
		body.speed_y = maxi(body.speed_y, -_physics.release_speed)
	elif release == "scale_each_tick" or (release == "scale_once" and is_new):
		body.speed_y = _GhostlineFixed.scaled(body.speed_y, _physics.release_scale)
	elif release == "add_gravity":
		body.speed_y += _physics.release_gravity


# Dashing


## The way that is held or, with none, the way that the hero faces.
func _consider_dash() -> void:
	if not _pressed & _GhostlineControls.DASH or _has_dashed or _recharge > 0:
		return
	var upright := _GhostlineControls.vertical_of(_held)
	mode = Mode.DASHING
	_has_dashed = true
	_dash_left = _tuning.classic_dash_time
	_dash_way = Vector2i(_direction if upright != 0 else facing, upright)
	_steering_lock = 0


## What is left of a dash upwards is no jump, and the jump button must not cut it.
func _finish_dash() -> void:
	body.speed_x = _GhostlineFixed.scaled(body.speed_x, _physics.dash_kept)
	body.speed_y = _GhostlineFixed.scaled(body.speed_y, _physics.dash_kept)
	body.is_thrown = body.speed_y < 0
	mode = Mode.NORMAL
	_recharge = _tuning.classic_dash_recharge


# Walls


func _slow_at_wall() -> void:
	var presses_in := body.wall != 0 and body.wall == _direction and has(Ability.WALL_JUMP)
	mode = Mode.NORMAL
	if presses_in and not body.on_floor and body.speed_y >= 0 and _physics.wall_slide_speed > 0:
		mode = Mode.WALL_SLIDING
		body.speed_y = mini(body.speed_y, _physics.wall_slide_speed)


func _kick_off_wall() -> void:
	var lock := _tuning.classic_wall_jump_lock
	body.speed_x = -_wall_side * _physics.wall_push
	_steering_lock = _lasting(lock) if lock > 0 else 0
	_leap(_physics.wall_jump_speed, false)


## A rise is not given up for a wall, or a jump up one would end as it began.
func _wants_grip() -> bool:
	if not _held & GRAB or _is_tired or _steering_lock > 0:
		return false
	var is_off_floor := not body.on_floor or _GhostlineControls.vertical_of(_held) < 0
	return is_off_floor and (mode == Mode.GRIPPING or body.speed_y >= 0)


## Takes hold of a wall, keeps hold or lets go. True while it has one.
func _keep_grip() -> bool:
	var had_grip := mode == Mode.GRIPPING
	var is_wanted := _wants_grip()
	var side := _wall_side if had_grip else facing
	var distance := _slider.distance_to_wall(side, GRAB_REACH) if is_wanted else -1
	if distance < 0:
		var has_top := body.y > body.obstacles.stage.borders.highest_hold
		if had_grip and is_wanted and body.speed_y < 0 and has_top:
			_vault()
		return false
	mode = Mode.GRIPPING
	_wall_side = side
	_coyote = 0
	facing = side
	var way := _GhostlineControls.vertical_of(_held)
	body.x += side * distance
	body.speed_x = 0
	body.speed_y = way * (_physics.climb_up_speed if way < 0 else _physics.climb_down_speed)
	return true


## Climbing past the top of a wall hops on to it.
func _vault() -> void:
	body.speed_x = _wall_side * (_physics.run_speed >> 1)
	body.speed_y = -_physics.vault_speed
	body.is_thrown = true
	var rise := _GhostlineFixed.quotient(_physics.vault_speed, _physics.thrown_gravity())
	_steering_lock = _lasting(mini(rise, LONGEST_VAULT))


## Away from the wall if that is held, and otherwise straight up it, for stamina.
func _try_leap_from_grip() -> void:
	if _jump_buffer == 0 or not has(Ability.JUMP):
		return
	body.speed_y = 0
	if _direction == -_wall_side:
		_kick_off_wall()
	else:
		_spend_stamina(_tuning.classic_climb_jump_cost)
		_leap(_physics.jump_speed, _physics.jump_adds_speed)


## A platform that it grips takes it along.
func _ride_wall() -> void:
	var obstacles := body.obstacles
	for platform in obstacles.platforms_near(body.box()):
		var travel := obstacles.travel_of(platform)
		# One that comes towards the hero has pushed it already.
		var pushed := travel.x if travel.x * _wall_side < 0 else 0
		if travel and platform.is_solid():
			if _slider.leans_on(obstacles.before(platform).moved(pushed, 0), _wall_side):
				body.carry(travel - Vector2i(pushed, 0))
				return


func _spend_stamina(ticks: int) -> void:
	_effort = mini(_effort + ticks, _tuning.classic_climb_stamina)
	_is_tired = _effort == _tuning.classic_climb_stamina
