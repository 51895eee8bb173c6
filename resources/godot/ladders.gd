## Taking hold of ladders, climbing them and letting go, for every moveset.
extends RefCounted

const _GhostlineBody := preload("body.gd")
const _GhostlineBox := preload("box.gd")
const _GhostlineControls := preload("controls.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineMoveset := preload("moveset.gd")
const _GhostlineSurface := preload("surface.gd")


static func sense(hero: _GhostlineMoveset) -> void:
	var body := hero.body
	var is_behind := _behind(body) != null
	body.by_ladder = is_behind or (body.on_floor and _below(body) != null)
	body.is_climbing = body.is_climbing and is_behind
	body.has_let_go = body.has_let_go and body.by_ladder and (body.speed_y < 0 or hero.is_dashing())


## Those of up and down that would climb.
static func buttons_at(body: _GhostlineBody) -> int:
	var buttons := 0
	if body.by_ladder and _behind(body):
		buttons |= _GhostlineControls.UP
	if body.by_ladder and (not body.on_floor or _below(body)):
		buttons |= _GhostlineControls.DOWN
	return buttons


## True if the ladder has the hero for this tick.
static func climb(hero: _GhostlineMoveset, buttons: int) -> bool:
	var body := hero.body
	if _lets_go(hero, buttons) if body.is_climbing else not _takes_hold(hero, buttons):
		return false
	if not body.is_climbing:
		hero.interrupt()
		body.has_let_go = false
	hero.face(buttons)
	_move(body, buttons, _GhostlineFixed.to_speed(body.obstacles.tuning.terrain_ladder_speed))
	return true


## On the body's middle line, anywhere from head to feet.
static func _behind(body: _GhostlineBody) -> _GhostlineBox:
	var line := _GhostlineBox.new(body.x - 1, body.y - body.full_height, body.x + 1, body.y)
	return body.obstacles.find(_GhostlineSurface.Collision.LADDER, line)


static func _below(body: _GhostlineBody) -> _GhostlineBox:
	var spot := _GhostlineBox.new(body.x - 1, body.y, body.x + 1, body.y + _GhostlineFixed.TOUCHING)
	return body.obstacles.find(_GhostlineSurface.Collision.LADDER, spot)


static func _starts_dash(hero: _GhostlineMoveset, buttons: int) -> bool:
	var is_pressed := buttons & ~hero.last_buttons & _GhostlineControls.DASH != 0
	return is_pressed and hero.has(_GhostlineMoveset.Ability.DASH)


## After a jump off it or a throw, a button that is merely still held does not take hold again.
static func _takes_hold(hero: _GhostlineMoveset, buttons: int) -> bool:
	var body := hero.body
	var is_in_flight := body.has_let_go or body.is_thrown or hero.throw_ticks > 0
	var climbing := buttons & ~hero.last_buttons if is_in_flight else buttons
	if _GhostlineControls.vertical_of(buttons) == 0 or climbing & buttons_at(body) == 0:
		return false
	return not _starts_dash(hero, buttons) and not hero.is_dashing() and body.has_headroom()


## True if a jump or a dash was pressed, which the moveset then makes.
static func _lets_go(hero: _GhostlineMoveset, buttons: int) -> bool:
	var is_pressed := buttons & ~hero.last_buttons & _GhostlineControls.JUMP != 0
	var jumps := is_pressed and hero.has(_GhostlineMoveset.Ability.JUMP)
	if not jumps and not _starts_dash(hero, buttons):
		return false
	hero.body.is_climbing = false
	hero.body.has_let_go = true
	hero.body.speed_y = 0
	if jumps:
		hero.give_footing()
	return true


## Climbing draws the hero to the middle of the ladder, so that it fits the hole at the top.
static func _pull_to_middle(body: _GhostlineBody, speed: int) -> int:
	var ladder := _behind(body)
	if ladder == null:
		ladder = _below(body)
	var width := ladder.right - ladder.left if ladder else 0
	if width < body.half_width or width > 6 * body.half_width:
		return 0
	return clampi(ladder.centre_x() - body.x, -speed, speed)


static func _move(body: _GhostlineBody, buttons: int, speed: int) -> void:
	var down := _GhostlineControls.vertical_of(buttons) * speed
	var across := _GhostlineControls.direction_of(buttons) * speed
	var from := body.box()
	body.x += body.room_across(_pull_to_middle(body, speed) if down != 0 else across)
	body.y += body.room_down(down, _below(body) == null)
	var is_over_the_top := down < 0 and _behind(body) == null
	if is_over_the_top:
		body.y += body.room_down(-down)
	var moved := body.box().travel_from(from)
	body.on_floor = (down >= 0 or is_over_the_top) and body.is_supported()
	body.is_climbing = not body.on_floor
	body.speed_x = 0 if down != 0 else moved.x
	body.speed_y = 0 if body.on_floor else moved.y
