## What water, ice, conveyors, wind, throws and platforms do to a hero of any moveset.
extends RefCounted

const _GhostlineBody := preload("body.gd")
const _GhostlineBox := preload("box.gd")
const _GhostlineControls := preload("controls.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlineLadders := preload("ladders.gd")
const _GhostlineMedium := preload("medium.gd")
const _GhostlineMoveset := preload("moveset.gd")
const _GhostlineSurface := preload("surface.gd")

## In px/s: all winds together, and what a platform passes on.
const FASTEST_WIND := 600
const FASTEST_LAUNCH := 1200
## Sinking this far into a one-way floor is enough, as it holds only what is above it.
const DROP_DEPTH := 2 * _GhostlineFixed.ONE


## Carries the hero before its own move.
static func drift(hero: _GhostlineMoveset) -> void:
	var body := hero.body
	if body.on_floor or body.in_water or body.is_climbing or body.wall != 0:
		body.drift = 0
	var push := Vector2i(body.drift, 0)
	if body.on_floor:
		var ground := body.ground()
		var left := ground[_GhostlineSurface.Finish.CONVEYOR_LEFT]
		var way := signi(ground[_GhostlineSurface.Finish.CONVEYOR_RIGHT] - left)
		push.x += way * _GhostlineFixed.to_speed(body.obstacles.tuning.terrain_conveyor_speed)
	if not body.is_climbing:
		push += _wind_on(body)
	if push.y < 0:
		_lift(hero, push.y)
		push.y = 0
	if push != Vector2i.ZERO:
		body.carry(push)


## The hero's own move, unless a ladder or a throw has it.
static func advance(hero: _GhostlineMoveset, buttons: int) -> void:
	var body := hero.body
	if body.by_ladder and _GhostlineLadders.climb(hero, buttons):
		return
	if hero.throw_ticks > 0 and _fly_on(hero, buttons):
		return
	_drop_through(hero, buttons)
	var platform := _launching_platform(body)
	hero.advance(buttons, _medium_of(body))
	if platform == null:
		return
	var now := _speed_of(platform, body, 0)
	var earlier := _speed_of(platform, body, 1)
	body.drift = now.x
	if not body.on_floor or body.speed_y < 0:
		body.speed_y += mini(mini(now.y, earlier.y), 0)
		body.on_floor = false
	elif earlier.y < 0 and now.y - earlier.y > 2 * hero.thrown_gravity:
		# It has stopped rising sooner than gravity could stop its rider.
		hero.throw_upwards(-earlier.y)
		body.drift = earlier.x


## Notes the water and the ladders at the place that the hero has come to.
static func sense(hero: _GhostlineMoveset) -> void:
	var body := hero.body
	body.in_water = _is_water_at(body, body.box().centre_y())
	if body.in_water and not _is_leaping_out(body):
		hero.give_footing()
	_GhostlineLadders.sense(hero)


## On the body's middle line. The spot has a width, so that neither side is favoured.
static func _is_water_at(body: _GhostlineBody, y: int) -> bool:
	var spot := _GhostlineBox.new(body.x - 1, y, body.x + 1, y + 1)
	return body.obstacles.find(_GhostlineSurface.Collision.WATER, spot) != null


## On its way out by a jump from the surface, which water must not stretch or repeat.
static func _is_leaping_out(body: _GhostlineBody) -> bool:
	var stroke := _GhostlineFixed.to_speed(body.obstacles.tuning.water_stroke_speed)
	return body.speed_y < -stroke and not _is_water_at(body, body.box().top)


static func _medium_of(body: _GhostlineBody) -> _GhostlineMedium.Kind:
	if body.in_water and not _is_leaping_out(body):
		var is_under := _is_water_at(body, body.box().top)
		return _GhostlineMedium.Kind.UNDER_WATER if is_under else _GhostlineMedium.Kind.SURFACE
	if not body.on_floor:
		return _GhostlineMedium.Kind.AIR
	var ground := body.ground()
	var iciness := 2 * ground[_GhostlineSurface.Finish.ICE]
	for width in ground:
		iciness -= width
	# A body that slides can rest just beyond a floor's end, where that floor's width is negative.
	var is_on_ice := iciness > 0 and body.obstacles.has_ice(body.box().grown(_GhostlineFixed.ONE))
	return _GhostlineMedium.Kind.ICE if is_on_ice else _GhostlineMedium.Kind.AIR


## The platform under the hero, if it is one that passes its speed on.
static func _launching_platform(body: _GhostlineBody) -> _GhostlineFixture:
	if body.on_floor:
		for platform in body.obstacles.platforms_near(body.box()):
			if platform.passes_speed and platform.moves():
				if body.stands_on(body.obstacles.now(platform)):
					return platform
	return null


## In the tick that ended `ago` ticks ago.
static func _speed_of(platform: _GhostlineFixture, body: _GhostlineBody, ago: int) -> Vector2i:
	var tick := body.obstacles.tick - ago
	var from := platform.box_at(maxi(tick - 1, 0), body.obstacles.states)
	var to := platform.box_at(maxi(tick, 0), body.obstacles.states)
	var most := _GhostlineFixed.to_speed(FASTEST_LAUNCH)
	return to.travel_from(from).clampi(-most, most)


static func _wind_on(body: _GhostlineBody) -> Vector2i:
	var obstacles := body.obstacles
	var box := body.box()
	var sum := Vector2i.ZERO
	for wind: _GhostlineFixture in obstacles.stage.triggers.near(box):
		if wind.role == _GhostlineFixture.Role.WIND and obstacles.now(wind).overlaps(box):
			if wind.is_there(obstacles.tick, obstacles.states):
				sum += wind.direction * _GhostlineFixed.to_speed(wind.strength)
	var most := _GhostlineFixed.to_speed(FASTEST_WIND)
	return sum.clampi(-most, most)


## Carrying a hero up would only slow its fall, so an updraught overcomes gravity instead.
static func _lift(hero: _GhostlineMoveset, speed: int) -> void:
	var body := hero.body
	var gravity := hero.thrown_gravity
	if not hero.is_dashing() and hero.throw_ticks == 0:
		body.speed_y = mini(body.speed_y, maxi(body.speed_y - 3 * gravity, speed - gravity))
		body.on_floor = false


## A throw sideways or down goes straight on whatever is held, unless a dash or a jump ends it.
static func _fly_on(hero: _GhostlineMoveset, buttons: int) -> bool:
	var body := hero.body
	var pressed := buttons & ~hero.last_buttons
	var dashes := pressed & _GhostlineControls.DASH and hero.has(_GhostlineMoveset.Ability.DASH)
	if dashes or (pressed & _GhostlineControls.JUMP and hero.can_double_jump()):
		hero.throw_ticks = 0
		return false
	var thrown := Vector2i(body.speed_x, body.speed_y)
	body.move()
	hero.throw_ticks -= 1
	if hero.throw_ticks == 0 or Vector2i(body.speed_x, body.speed_y) != thrown:
		body.speed_x = clampi(body.speed_x, -hero.run_speed, hero.run_speed)
		hero.throw_ticks = 0
	return true


static func _drop_through(hero: _GhostlineMoveset, buttons: int) -> void:
	var body := hero.body
	var is_pressed := buttons & ~hero.last_buttons & _GhostlineControls.JUMP != 0
	if not (is_pressed and buttons & _GhostlineControls.DOWN and body.on_floor):
		return
	var can_drop := hero.has(_GhostlineMoveset.Ability.DROP_THROUGH)
	if can_drop and body.room_down(DROP_DEPTH, false) == DROP_DEPTH:
		body.y += DROP_DEPTH
		hero.interrupt()
		# The press is used up, and slide shares its key with down.
		hero.last_buttons |= buttons & (_GhostlineControls.JUMP | _GhostlineControls.SLIDE)
