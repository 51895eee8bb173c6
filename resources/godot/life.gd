## One life in one area, a tick at a time. It changes no node, so one can be played out unseen.
extends RefCounted

enum Fate { RUNNING, DIED, EXIT }

const _GhostlineArea := preload("area.gd")
const _GhostlineBody := preload("body.gd")
const _GhostlineBox := preload("box.gd")
const _GhostlineClassic := preload("classic.gd")
const _GhostlineDashSlide := preload("dash_slide.gd")
const _GhostlineDevices := preload("devices.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlineMoveset := preload("moveset.gd")
const _GhostlineObstacles := preload("obstacles.gd")
const _GhostlineProgress := preload("progress.gd")
const _GhostlineSurface := preload("surface.gd")
const _GhostlineSurroundings := preload("surroundings.gd")
const _GhostlineTouch := preload("touch.gd")

var fate := Fate.RUNNING
var hero: _GhostlineMoveset
var obstacles: _GhostlineObstacles
var devices: _GhostlineDevices
var progress: _GhostlineProgress
## How things stood when this life began, or at the last checkpoint since.
var saved: _GhostlineProgress
## The way out that was reached. Null if that was an edge of the area.
var exit: _GhostlineFixture
## What the last tick touched, hazards apart, and whether it ended in a teleporter.
var touched: Array[_GhostlineFixture] = []
var has_teleported := false


## At rest, with the feet at these pixels.
func _init(area: _GhostlineArea, feet: Vector2, start: _GhostlineProgress) -> void:
	saved = start
	progress = copy_of(start, start)
	obstacles = _GhostlineObstacles.new(area.stage, area.tuning)
	devices = _GhostlineDevices.new(obstacles, progress, area.keys)
	hero = _new_hero(area.moveset == "classic")
	hero.abilities = area.abilities | progress.abilities
	hero.extra_jump_height = maxi(area.jump_height, progress.jump_height)
	hero.facing = -1 if area.starts_facing_left else 1
	var body := hero.body
	body.x = _GhostlineFixed.to_length(feet.x)
	body.y = _GhostlineFixed.to_length(feet.y)
	body.rise_out_of_slope()
	body.on_floor = body.is_supported()
	if not body.on_floor and _is_by_an_opening():
		# It came through the air, so it has no floor behind it to jump off.
		hero.interrupt()
	_GhostlineSurroundings.sense(hero)


## What lasts for the run as it is `now`, and the rest as it was at `save`, or undone.
static func copy_of(now: _GhostlineProgress, save: _GhostlineProgress = null) -> _GhostlineProgress:
	var copy := _GhostlineProgress.new()
	copy.abilities = now.abilities
	copy.jump_height = now.jump_height
	copy.upgrades = now.upgrades.duplicate()
	copy.keys = now.keys.duplicate()
	if save:
		copy.checkpoint = save.checkpoint if is_instance_valid(save.checkpoint) else null
		copy.coins = save.coins.duplicate()
		copy.done = save.done.duplicate()
	return copy


## Takes over a hero who has walked out of another room, going `way`. `shift` is where this room's
## pixel 0, 0 is in that one.
func let_in(entrant: _GhostlineMoveset, shift: Vector2i, way: Vector2i) -> void:
	var old_body := entrant.body
	var keeps_moves: bool = entrant.get_script() == hero.get_script()
	var next := entrant if keeps_moves else _new_hero(hero is _GhostlineClassic)
	next.enter(obstacles)
	next.abilities = hero.abilities
	next.extra_jump_height = hero.extra_jump_height
	for key: StringName in [&"facing", &"last_buttons", &"throw_ticks", &"has_double_jumped"]:
		next.set(key, entrant.get(key))
	hero = next
	var body := hero.body
	for key in _GhostlineBody.MOTION:
		body.set(key, old_body.get(key))
	body.low = body.low and keeps_moves
	body.x -= shift.x * _GhostlineFixed.ONE
	body.y -= shift.y * _GhostlineFixed.ONE
	# Backs out of what is solid only in this room, such as a lock on its edge.
	var furthest := 2 * (maxi(2 * body.half_width, body.full_height) >> 16)
	for distance in furthest + 1:
		if not body.is_in_solid():
			return
		body.shift(-way * _GhostlineFixed.ONE)
	body.shift(way * _GhostlineFixed.ONE * (furthest + 1))


## With these buttons of controls.gd held. After a death or an exit only the clock runs.
func step(buttons: int) -> void:
	obstacles.tick += 1
	touched.clear()
	has_teleported = false
	if fate != Fate.RUNNING:
		return
	var body := hero.body
	var before := body.box()
	var was_on_floor := body.on_floor
	if not body.yield_to_platforms():
		fate = Fate.DIED
		return
	_GhostlineSurroundings.drift(hero)
	_GhostlineSurroundings.advance(hero, buttons)
	_GhostlineSurroundings.sense(hero)
	hero.last_buttons = buttons
	body.is_thrown = body.is_thrown and body.speed_y < 0
	if body.on_floor and not was_on_floor:
		hero.has_double_jumped = false
	_step_on_floors()
	var checkpoint := progress.checkpoint
	_touch_triggers(before)
	if progress.checkpoint != checkpoint:
		progress.done = devices.lasting()
		saved = copy_of(progress, progress)


## The name of the hero's animation.
func pose() -> StringName:
	if fate == Fate.DIED:
		return &"death"
	if hero.body.is_climbing:
		return &"climb"
	return &"swim" if _is_swimming() else hero.pose()


func looks_left() -> bool:
	return hero.facing < 0 if hero.body.is_climbing or _is_swimming() else hero.looks_left()


func _new_hero(is_classic: bool) -> _GhostlineMoveset:
	var made: _GhostlineMoveset = _GhostlineDashSlide.new()
	if is_classic:
		made = _GhostlineClassic.new()
	made.enter(obstacles)
	return made


func _is_swimming() -> bool:
	var body := hero.body
	return body.in_water and not body.on_floor and not body.low and not hero.is_dashing()


func _is_by_an_opening() -> bool:
	var body := hero.body
	var near := body.box().grown(2 * maxi(body.full_height, 2 * body.half_width))
	for trigger: _GhostlineFixture in obstacles.stage.triggers.near(near):
		if trigger.role == _GhostlineFixture.Role.OPENING and trigger.rest.overlaps(near):
			return true
	return false


## Sets off the blocks that the hero stands on or clings to, and platforms that wait for a rider.
func _step_on_floors() -> void:
	var body := hero.body
	if not body.on_floor and not hero.is_clinging():
		return
	for face in obstacles.faces_in(body.box().grown(_GhostlineFixed.TOUCHING)):
		for side: int in [0] if body.on_floor else [-1, 1]:
			var counts := face.block != null and (side == 0 or body.wall != -side)
			if counts and body.touches_face(face, side):
				obstacles.crumble(face.block)
	if not body.on_floor:
		return
	for platform in obstacles.platforms_near(body.box()):
		var waits := platform.response == _GhostlineFixture.Response.STARTS_WHEN_STOOD_ON
		if waits and body.stands_on(obstacles.now(platform)):
			devices.set_off(platform, hero)


func _touch_triggers(before: _GhostlineBox) -> void:
	var box := hero.body.box()
	var travel := Vector2i(box.left - before.left, box.bottom - before.bottom)
	var dies := _met_deadly_terrain(box, travel)
	var way_out: _GhostlineFixture = null
	var teleporter: _GhostlineFixture = null
	var swept := box.swept(-travel.x, -travel.y)
	for trigger: _GhostlineFixture in obstacles.stage.triggers.near(swept):
		if trigger.role == _GhostlineFixture.Role.WIND or not _is_met(trigger, box, travel):
			continue
		match trigger.role:
			_GhostlineFixture.Role.KILLZONE:
				dies = dies or trigger.is_there(obstacles.tick, obstacles.states)
				continue
			_ when trigger.is_way_out():
				if not trigger.is_shut(obstacles.tick, obstacles.states):
					way_out = trigger
			_GhostlineFixture.Role.COIN:
				if trigger not in progress.coins:
					progress.coins.append(trigger)
			_GhostlineFixture.Role.TELEPORTER:
				if _sets_off(trigger, before) and devices.partner_of(trigger):
					teleporter = trigger
			_:
				if _sets_off(trigger, before):
					devices.set_off(trigger, hero)
		touched.append(trigger)
	# Where a room lies behind it, an edge is not there.
	var crosses := way_out != null and way_out.role == _GhostlineFixture.Role.OPENING
	var is_at_edge := not crosses and _met_exit_edge(box, travel)
	if dies or (not crosses and obstacles.stage.borders.kills(box)):
		fate = Fate.DIED
	elif way_out or is_at_edge:
		fate = Fate.EXIT
		exit = null if is_at_edge else way_out
	elif teleporter:
		has_teleported = devices.set_off(teleporter, hero)
		_GhostlineSurroundings.sense(hero)


func _is_met(trigger: _GhostlineFixture, box: _GhostlineBox, travel: Vector2i) -> bool:
	if trigger.role == _GhostlineFixture.Role.OPENING:
		# The shins are in the body however low it is.
		var shins := box.bottom - (hero.body.low_height >> 1)
		var way := trigger.direction
		var goes_out := way == Vector2i.ZERO or travel.x * way.x + travel.y * way.y > 0
		return goes_out and trigger.rest.contains(box.centre_x(), shins)
	var target := obstacles.now(trigger).grown(trigger.touch_margin())
	var is_hazard := trigger.role == _GhostlineFixture.Role.KILLZONE
	return _GhostlineTouch.on_the_way(box, travel - obstacles.travel_of(trigger), target, is_hazard)


## Springs, switches and teleporters must be left before they work again. On its first tick a hero
## enters whatever it was put down in, apart from a teleporter.
func _sets_off(device: _GhostlineFixture, before: _GhostlineBox) -> bool:
	var tick := obstacles.tick
	var is_teleporter := device.role == _GhostlineFixture.Role.TELEPORTER
	var was_on := device.ticks_until_due(tick - 1) == 0
	var was_in := was_on and obstacles.before(device).overlaps(before)
	var needs_entry := device.role in [_GhostlineFixture.Role.SPRING, _GhostlineFixture.Role.SWITCH]
	if was_in and (is_teleporter or (needs_entry and tick > 1)):
		return false
	return device.ticks_until_due(tick) == 0


func _met_exit_edge(box: _GhostlineBox, travel: Vector2i) -> bool:
	for strip in obstacles.stage.borders.exits:
		if _GhostlineTouch.on_the_way(box, travel, strip, false):
			return true
	return false


func _met_deadly_terrain(box: _GhostlineBox, travel: Vector2i) -> bool:
	var swept := box.swept(-travel.x, -travel.y)
	for cell in obstacles.cells_in(swept, _GhostlineSurface.Collision.DEADLY):
		if _GhostlineTouch.on_the_way(box, travel, cell, true):
			return true
	for patch in obstacles.patches_near(swept):
		if patch.surface.collision == _GhostlineSurface.Collision.DEADLY:
			if _GhostlineTouch.on_the_way(box, travel, patch.bounds.grown(1), true, patch):
				return true
	return false
