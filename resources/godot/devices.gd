## What devices do when they are set off, during one life.
extends RefCounted

const _GhostlineDeviceState := preload("device_state.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlineMoveset := preload("moveset.gd")
const _GhostlineObstacles := preload("obstacles.gd")
const _GhostlineProgress := preload("progress.gd")

const MOST_KEYS := 63
const LONGEST_THROW := 255

## How many the hero holds of each colour.
var keys: Array[int]

var _obstacles: _GhostlineObstacles
var _progress: _GhostlineProgress


## Marks what has been done, and opens what waits for nothing more. `loadout` has the area's keys.
func _init(obstacles: _GhostlineObstacles, progress: _GhostlineProgress, loadout: Vector4i) -> void:
	_obstacles = obstacles
	_progress = progress
	var all := obstacles.stage.devices()
	var sent := {}
	for device in all:
		var is_done := device in progress.done or device == progress.checkpoint
		if is_done or device.starts_on or device.address in progress.upgrades:
			obstacles.states[device] = _GhostlineDeviceState.new(_GhostlineFixed.LONG_AGO)
		if is_done and device.role == _GhostlineFixture.Role.SWITCH and device.signal_name:
			if device.switch_mode == _GhostlineFixture.SwitchMode.ONCE:
				sent[device.signal_name] = true
	for device in all:
		if device.is_wired() and device.signal_name in sent:
			obstacles.states[device] = _GhostlineDeviceState.new(_GhostlineFixed.LONG_AGO)
	_count_keys(all, loadout)


## Those that stay as they are through a death, once a checkpoint has been touched.
func lasting() -> Array:
	var found := []
	for device in _obstacles.stage.devices():
		var state: _GhostlineDeviceState = _obstacles.states.get(device)
		if state and state.on_until == _GhostlineDeviceState.FOR_GOOD and device.is_saved():
			found.append(device)
	return found


## Does nothing, and returns false, if it is spent or has nothing to do.
func set_off(device: _GhostlineFixture, hero: _GhostlineMoveset) -> bool:
	if device.is_spent(_obstacles.tick, _obstacles.states) or not _take_effect(device, hero):
		return false
	var state := _GhostlineDeviceState.new(_obstacles.tick)
	if device.role == _GhostlineFixture.Role.SWITCH:
		state.on_until = _end_of_signal(device, device)
	_obstacles.states[device] = state
	return true


## The next teleporter of its name, and after the last the first. Null if it is alone.
func partner_of(teleporter: _GhostlineFixture) -> _GhostlineFixture:
	var ring: Array[_GhostlineFixture] = []
	for device in _obstacles.stage.devices():
		if device.role == _GhostlineFixture.Role.TELEPORTER and device.pair == teleporter.pair:
			ring.append(device)
	return ring[(ring.find(teleporter) + 1) % ring.size()] if ring.size() > 1 else null


func _count_keys(all: Array[_GhostlineFixture], loadout: Vector4i) -> void:
	for color in _progress.keys.size():
		keys.append(maxi(_progress.keys[color], loadout[color]))
	var counted: Array[_GhostlineFixture] = []
	for device in all:
		if device not in _obstacles.states or device in counted:
			continue
		if device.role == _GhostlineFixture.Role.KEY:
			keys[device.key_color] += 1
		elif device.role == _GhostlineFixture.Role.LOCK:
			keys[device.key_color] -= 1
			counted.append_array(_parts_of(device))
	for color in keys.size():
		keys[color] = clampi(keys[color], 0, MOST_KEYS)


func _take_effect(device: _GhostlineFixture, hero: _GhostlineMoveset) -> bool:
	match device.role:
		_GhostlineFixture.Role.CHECKPOINT:
			# The one before goes out, and can be touched again.
			_obstacles.states.erase(_progress.checkpoint)
			_progress.checkpoint = device
		_GhostlineFixture.Role.SPRING:
			_launch(device, hero)
		_GhostlineFixture.Role.REFILL:
			return hero.restore_air_moves()
		_GhostlineFixture.Role.KEY:
			if keys[device.key_color] == MOST_KEYS:
				return false
			keys[device.key_color] += 1
		_GhostlineFixture.Role.LOCK:
			return _unlock(device)
		_GhostlineFixture.Role.SWITCH:
			_send_signal(device)
		_GhostlineFixture.Role.TELEPORTER:
			return _teleport(device, hero)
		_GhostlineFixture.Role.UPGRADE:
			_grant(device, hero)
	return true


func _launch(spring: _GhostlineFixture, hero: _GhostlineMoveset) -> void:
	var distance := _GhostlineFixed.to_length(spring.strength)
	var gravity := hero.thrown_gravity
	if spring.direction == Vector2i.UP and gravity > 0:
		# Gravity takes its share before the hero first moves.
		hero.throw_upwards(_GhostlineFixed.launch_speed(distance, gravity) + gravity)
		return
	var usual := _GhostlineFixed.to_speed(_obstacles.tuning.terrain_spring_speed)
	var ticks := clampi(_GhostlineFixed.quotient(distance, usual), 1, LONGEST_THROW)
	var speed := _GhostlineFixed.quotient(distance + ticks - 1, ticks)
	hero.interrupt()
	hero.body.speed_x = spring.direction.x * speed
	hero.body.speed_y = spring.direction.y * speed
	hero.throw_ticks = ticks


func _grant(upgrade: _GhostlineFixture, hero: _GhostlineMoveset) -> void:
	hero.abilities |= upgrade.abilities
	hero.extra_jump_height = maxi(hero.extra_jump_height, upgrade.jump_height)
	_progress.abilities |= upgrade.abilities
	_progress.jump_height = maxi(_progress.jump_height, upgrade.jump_height)
	_progress.upgrades[upgrade.address] = true


func _unlock(lock: _GhostlineFixture) -> bool:
	if keys[lock.key_color] == 0:
		return false
	keys[lock.key_color] -= 1
	for part in _parts_of(lock):
		_obstacles.states[part] = _GhostlineDeviceState.new(_obstacles.tick)
	return true


## Locks of one colour that touch along a side are one lock.
func _parts_of(lock: _GhostlineFixture) -> Array[_GhostlineFixture]:
	var parts: Array[_GhostlineFixture] = [lock]
	var index := 0
	while index < parts.size():
		var box := parts[index].rest
		for other: _GhostlineFixture in _obstacles.stage.platforms.near(box):
			var shares_side := box.shares_rows(other.rest) or box.shares_columns(other.rest)
			if other.role == lock.role and other.key_color == lock.key_color and other not in parts:
				if shares_side and box.grown(1).overlaps(other.rest):
					parts.append(other)
		index += 1
	return parts


func _send_signal(lever: _GhostlineFixture) -> void:
	var toggles := lever.switch_mode == _GhostlineFixture.SwitchMode.TOGGLE
	for wired in _obstacles.stage.devices():
		if not wired.is_wired() or wired.starts_on or wired.signal_name != lever.signal_name:
			continue
		var old: _GhostlineDeviceState = _obstacles.states.get(wired)
		if old and old.on_until == _GhostlineDeviceState.FOR_GOOD and not toggles:
			continue
		var state := _GhostlineDeviceState.new(_obstacles.tick)
		state.on_until = _end_of_signal(lever, wired)
		if wired.waits_to_move() and wired.time_on_path(_obstacles.tick, old) >= 0:
			state.moving_since = old.moving_since
		_obstacles.states[wired] = state


## When the signal of a switch that is tripped now goes off for `device`.
func _end_of_signal(lever: _GhostlineFixture, device: _GhostlineFixture) -> int:
	var tick := _obstacles.tick
	if lever.switch_mode == _GhostlineFixture.SwitchMode.TIMED:
		return tick + lever.ticks
	var toggles := lever.switch_mode == _GhostlineFixture.SwitchMode.TOGGLE
	if toggles and device.is_on(tick, _obstacles.states):
		return tick
	return _GhostlineDeviceState.FOR_GOOD


## The hero arrives inside the partner, and so must leave it before it sends anything back.
func _teleport(teleporter: _GhostlineFixture, hero: _GhostlineMoveset) -> bool:
	var body := hero.body
	var there := _obstacles.now(partner_of(teleporter))
	var from := body.box()
	body.x = there.centre_x()
	body.y = there.bottom
	if body.is_in_solid():
		body.x = from.centre_x()
		body.y = from.bottom
		return false
	body.on_floor = body.on_floor and body.is_supported()
	body.wall = 0
	return true
