## The dash-slide moveset: run, jump, wall jump, dash, slide, and the jumps out of a slide.
extends "moveset.gd"

enum Mode { NORMAL, DASHING, SLIDING }

const _GhostlinePhysics := preload("dash_slide_physics.gd")
const _GhostlineTuning := preload("tuning.gd")

## A wall slide gathers speed at half the fall's gravity, and takes a sixth of each gain.
const WALL_SLIDE_LAG := 6

var mode := Mode.NORMAL:
	set(next):
		mode = next
		_starting = next != Mode.NORMAL

var _slowest_speed := _GhostlineFixed.to_speed(1)
## A boosted jump can barely be steered, and ends this close to the run speed.
var _boosted_steering := _GhostlineFixed.to_acceleration(1)
var _boost_end_margin := _GhostlineFixed.to_speed(0.5)

## For each medium, and for this tick's.
var _all_physics: Array[_GhostlinePhysics] = []
var _physics: _GhostlinePhysics
var _tuning: _GhostlineTuning

## The next tick is the first of a dash or a slide.
var _starting := false
## On the floor, or in coyote time.
var _can_jump := true
var _can_dash := true
## This slide began faster than the slide speed.
var _fast_slide := false
## After a slide-jump, until it has slowed to a run.
var _boosted := false
var _wall_sliding := false
## The side of the last wall clung to.
var _wall_side := 0

var _coyote := 0
var _jump_buffer := 0
var _dash_buffer := 0
var _slide_left := 0
var _cling := 0
var _wall_grace := 0
var _steering_lock := 0


func enter(obstacles: _GhostlineObstacles) -> void:
	body = _GhostlineBody.new(obstacles)
	_tuning = obstacles.tuning
	_all_physics.clear()
	for kind: _GhostlineMedium.Kind in _GhostlineMedium.Kind.values():
		_all_physics.append(_GhostlinePhysics.new(_tuning, _GhostlineMedium.new(kind, _tuning)))
	run_speed = _all_physics[0].run_speed
	thrown_gravity = _all_physics[0].rise_gravity


func advance(buttons: int, medium: _GhostlineMedium.Kind) -> void:
	_physics = _all_physics[medium]
	_read(buttons)
	# A slide-jump launches after its tick's move, and has left the floor by this one.
	if body.speed_y < 0:
		body.on_floor = false
	match mode:
		Mode.NORMAL:
			_run()
		Mode.DASHING:
			_dash()
		Mode.SLIDING:
			_slide()
	_run_timers()


func pose() -> StringName:
	if _is_in_a_move():
		return &"slide" if body.low else &"dash"
	if _wall_sliding:
		return &"wall_slide"
	if body.speed_y < 0:
		return &"jump"
	if not body.on_floor:
		return &"fall"
	if _GhostlineControls.direction_of(last_buttons) == 0:
		return &"idle"
	return &"run" if absi(body.speed_x) >= run_speed else &"walk"


func looks_left() -> bool:
	return (_travel_direction() if _is_in_a_move() else facing) < 0


func is_dashing() -> bool:
	return mode == Mode.DASHING


func is_clinging() -> bool:
	return _wall_sliding


## The coyote timer runs down before a press is read.
func give_footing() -> void:
	super()
	_can_jump = true
	_can_dash = true
	_coyote = _lasting(maxi(_tuning.jump_coyote_time, 1))


func restore_air_moves() -> bool:
	var had_dashed := has(Ability.DASH) and not _can_dash
	_can_dash = _can_dash or had_dashed
	return super() or had_dashed


func _drop_moves() -> void:
	mode = Mode.NORMAL
	_can_jump = false
	_can_dash = true
	_fast_slide = false
	_boosted = false
	_wall_sliding = false
	_coyote = 0
	_jump_buffer = 0
	_dash_buffer = 0
	_wall_grace = 0
	_steering_lock = 0


func _run_timers() -> void:
	_jump_buffer = _counted_down(_jump_buffer)
	_dash_buffer = _counted_down(_dash_buffer)
	_wall_grace = _counted_down(_wall_grace)
	if _steering_lock == 1:
		_can_dash = true
	_steering_lock = _counted_down(_steering_lock)


func _settled(speed: int) -> int:
	return 0 if absi(speed) < _slowest_speed else speed


static func _capped(speed: int, cap: int) -> int:
	return clampi(speed, -cap, cap)


func _is_in_a_move() -> bool:
	return mode != Mode.NORMAL and not _starting


## The way the hero is moving or, at rest, facing.
func _travel_direction() -> int:
	return signi(body.speed_x) if body.speed_x != 0 else facing


# Jumping


func _launch() -> void:
	var gravity := _physics.rise_gravity
	body.speed_y = -_GhostlineFixed.raised(_physics.jump_speed, gravity, extra_jump_height)
	body.is_thrown = false
	_can_jump = false
	_coyote = 0
	_jump_buffer = 0
	_wall_grace = 0


func _double_jump() -> void:
	has_double_jumped = true
	_launch()


func _cut_jump() -> void:
	if body.speed_y < 0 and not body.is_thrown:
		body.speed_y = _GhostlineFixed.scaled(body.speed_y, _physics.jump_cut)


## Always away from the wall, whatever is held, and with no steering or dash for a moment.
func _wall_jump() -> void:
	body.speed_x = -_wall_side * _physics.wall_push
	_wall_sliding = false
	_can_dash = false
	_steering_lock = _lasting(_tuning.wall_jump_lock)
	_launch()


func _press_jump() -> void:
	if _wall_grace > 0:
		_wall_jump()
	elif _can_jump and has(Ability.JUMP):
		_launch()
	elif not body.on_floor and can_double_jump():
		_double_jump()
	else:
		_jump_buffer = _lasting(_tuning.jump_buffer)


## A jump pressed just before landing happens now. If its button is already up, it is a hop.
func _take_buffered_jump() -> void:
	if _jump_buffer == 0 or not has(Ability.JUMP):
		return
	_launch()
	if not _held & _GhostlineControls.JUMP:
		_cut_jump()
		_released &= ~_GhostlineControls.JUMP


# Gravity and walls


func _spend_coyote_time() -> void:
	if _coyote == 0:
		_coyote = _lasting(_tuning.slide_coyote_time if _fast_slide else _tuning.jump_coyote_time)
	_coyote = _counted_down(_coyote)
	_can_jump = _coyote > 0


func _fall() -> void:
	if _can_jump:
		_spend_coyote_time()
	var gravity := _physics.rise_gravity if body.speed_y < 0 else _physics.fall_gravity
	body.speed_y = mini(body.speed_y + gravity, _physics.fall_speed)


func _holds_wall() -> bool:
	var presses_in := body.wall != 0 and body.wall == _direction
	var is_falling := not body.on_floor and body.speed_y >= 0
	return presses_in and is_falling and has(Ability.WALL_JUMP)


## Clings for a moment, then slips. The wall gives the dash back.
func _slide_down_wall() -> void:
	if not _wall_sliding:
		_cling = _tuning.wall_cling_time
	if _cling > 0:
		_cling -= 1
		body.speed_y = _physics.cling_speed
	else:
		var gain := _GhostlineFixed.quotient(_physics.fall_gravity, 2)
		var target := mini(body.speed_y + gain, _physics.wall_slide_speed)
		body.speed_y += _GhostlineFixed.quotient(target - body.speed_y, WALL_SLIDE_LAG)
	_wall_sliding = true
	_wall_side = body.wall
	_wall_grace = _lasting(_tuning.wall_grace)
	_can_dash = true


func _apply_gravity() -> void:
	if not body.on_floor and not _wall_sliding:
		_fall()
	if _holds_wall():
		_slide_down_wall()
	else:
		_wall_sliding = false
	if body.on_floor:
		_can_jump = true
		_coyote = 0
		_wall_grace = 0
		_take_buffered_jump()


# The normal state


## The speed of a slide-jump lasts through the air, and drains on the floor.
func _coast_on_boost() -> void:
	body.speed_x = _capped(body.speed_x + _direction * _boosted_steering, _physics.speed_cap)
	if body.on_floor and absi(body.speed_x) > _physics.run_speed:
		body.speed_x = _GhostlineFixed.scaled(body.speed_x, _physics.braking)
	_boosted = absi(body.speed_x) > _physics.run_speed + _boost_end_margin


func _steer() -> void:
	if _direction == 0:
		body.speed_x = _GhostlineFixed.scaled(body.speed_x, _physics.coasting)
	if _boosted:
		_coast_on_boost()
	else:
		var gain := _direction * _physics.acceleration
		body.speed_x = _capped(body.speed_x + gain, _physics.run_speed)
	body.speed_x = _settled(body.speed_x)


func _consider_dash() -> void:
	if _pressed & _GhostlineControls.DASH:
		if body.on_floor or _can_dash:
			mode = Mode.DASHING
		else:
			_dash_buffer = _lasting(_tuning.dash_buffer)
	if body.on_floor:
		_can_dash = true
		if _dash_buffer > 0:
			_dash_buffer = 0
			mode = Mode.DASHING


func _run() -> void:
	_apply_gravity()
	if _pressed & _GhostlineControls.JUMP:
		_press_jump()
	if _released & _GhostlineControls.JUMP:
		_cut_jump()
	if _steering_lock == 0:
		_steer()
	_consider_dash()
	var jumped := body.speed_y < 0
	if _pressed & _GhostlineControls.SLIDE and body.on_floor and not jumped:
		mode = Mode.SLIDING
	if _direction != 0:
		facing = -_direction if _wall_sliding else _direction
	body.move()


# Dashing


func _start_dash() -> void:
	_starting = false
	body.speed_x = (_direction if _direction != 0 else facing) * _physics.dash_start_speed
	body.speed_y = 0
	if not body.on_floor:
		_can_dash = false


## A level burst that fades. It has no gravity, so coyote time stands still.
func _dash() -> void:
	if _starting:
		_start_dash()
	if _pressed & _GhostlineControls.JUMP:
		_jump_buffer = _lasting(_tuning.jump_buffer)
	body.move()
	body.speed_x = _GhostlineFixed.scaled(body.speed_x, _physics.dash_decay)
	if _held & _GhostlineControls.SLIDE and body.on_floor:
		mode = Mode.SLIDING
	elif absi(body.speed_x) < _physics.dash_end_speed:
		mode = Mode.NORMAL


# Sliding


## A slide from rest has no direction to go in, and is a crouch.
func _start_slide() -> void:
	_starting = false
	_fast_slide = absi(body.speed_x) >= _physics.slide_speed
	if not _fast_slide:
		body.speed_x = signi(body.speed_x) * _physics.slide_speed
	_slide_left = _tuning.slide_long_time if _fast_slide else _tuning.slide_short_time
	body.low = true


func _stand_up() -> void:
	body.low = false
	_fast_slide = false
	mode = Mode.NORMAL


## Jumping out of a slide keeps its speed. Just past a ledge it adds the large boost:
## the "perfect" dash-slide-jump.
func _jump_out_of_slide() -> void:
	var boost := _physics.floor_boost if body.on_floor else _physics.coyote_boost
	var speed := body.speed_x + boost * _travel_direction()
	body.speed_x = _settled(_capped(speed, _physics.speed_cap))
	_boosted = true
	_launch()
	_stand_up()


## Under a ceiling a slide cannot end, so it goes on, steered, until it is out.
func _crawl() -> void:
	facing = _direction if _direction != 0 else _travel_direction()
	body.speed_x = facing * _physics.slide_speed
	_slide_left = 0


func _slide() -> void:
	if _starting:
		_start_slide()
	body.move()
	_apply_gravity()
	_slide_left = _counted_down(_slide_left)
	if _slide_left < _tuning.slide_braking_time:
		body.speed_x = _settled(_GhostlineFixed.scaled(body.speed_x, _physics.braking))
	var is_over := _slide_left == 0 or not _held & _GhostlineControls.SLIDE
	var is_pressed := _pressed & _GhostlineControls.JUMP != 0
	var has_footing := body.on_floor or _coyote > 0
	if not body.has_headroom():
		if is_over:
			_crawl()
	elif is_pressed and has_footing and has(Ability.JUMP):
		_jump_out_of_slide()
	elif is_pressed and not has_footing and can_double_jump():
		_stand_up()
		_double_jump()
	elif is_over:
		_stand_up()
