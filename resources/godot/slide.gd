## One move of a body that slides, from its first sweep to the speed that it is left with.
extends RefCounted

const _GhostlineBody := preload("body.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineNeighbourhood := preload("neighbourhood.gd")
const _GhostlineNormals := preload("normals.gd")
const _GhostlineOutline := preload("outline.gd")
const _GhostlineProbe := preload("probe.gd")
const _GhostlineSweep := preload("sweep.gd")

const MOST_SWEEPS := 4
const MOST_PUSHES := 8

var _body: _GhostlineBody
var _near: _GhostlineNeighbourhood
var _outline: _GhostlineOutline
var _probe: _GhostlineProbe
## The whole of its motion that way.
var _across: int
var _is_rising: bool
## It was on a floor, and is not leaving it upwards.
var _stays_down: bool

var _centre := Vector2i.ZERO
## What the next sweep is to cover.
var _motion: Vector2i
var _velocity: Vector2i
var _last_travel := Vector2i.ZERO
var _first_normal := Vector2i.ZERO
var _has_started_again := false
var _on_floor := false
var _on_ceiling := false
var _wall := 0


func _init(body: _GhostlineBody, near: _GhostlineNeighbourhood, one_way_margin: int) -> void:
	_body = body
	_near = near
	_outline = near.outline
	_probe = _GhostlineProbe.new(near, one_way_margin)
	_velocity = Vector2i(body.speed_x, body.speed_y)
	_is_rising = body.speed_y < 0
	_stays_down = body.on_floor and not _is_rising


func run(motion: Vector2i) -> void:
	_motion = motion
	_across = motion.x
	for sweeps in MOST_SWEEPS:
		var found := _probe.run(_centre, _motion, sweeps == 0)
		_centre += found.travel
		if found.normal:
			_meet(found, sweeps)
		elif sweeps > 0 or not _start_again_downhill():
			break
		if _is_spent(_motion):
			break
	_snap(false)
	_lose_speed()
	if _outline.step_height > 0:
		_take_step()
	_leave_solids()
	if _on_floor and not _is_rising:
		_sit_on_platform()
	_body.shift(_centre)
	_body.speed_x = _velocity.x
	_body.speed_y = _velocity.y
	_body.on_floor = _on_floor
	_body.wall = _wall


## Rounding leaves this much of a motion that is over.
static func _is_spent(motion: Vector2i) -> bool:
	return absi(motion.x) <= 2 and absi(motion.y) <= 2


## `length` along the surface, the way that `motion` goes.
static func _along(motion: Vector2i, normal: Vector2i, length: int) -> Vector2i:
	var way := _GhostlineNormals.along_surface(motion, normal)
	return _GhostlineNormals.times(_GhostlineNormals.direction_along(way), length)


## Decides what is left to do after a contact.
func _meet(found: _GhostlineSweep, sweeps: int) -> void:
	var normal := found.normal
	if not _first_normal:
		_first_normal = normal
	_on_floor = _on_floor or _outline.is_floor(normal)
	_on_ceiling = _on_ceiling or _outline.is_ceiling(normal)
	if _outline.wall_side(normal) != 0:
		_wall = _outline.wall_side(normal)
	if _on_floor and _velocity.y > 100 * absi(_velocity.x):
		_halt(found.travel)
	elif _is_spent(found.remainder):
		_motion = Vector2i.ZERO
	elif _wall != 0 and signi(_across) * normal.x <= 0:
		_meet_wall(found)
	elif sweeps == 1 and _keeps_speed_uphill(normal):
		var left := absi(_across) - absi(found.travel.x) - absi(_last_travel.x)
		_motion = _along(found.remainder, normal, left)
	elif sweeps > 0 or not _on_floor:
		_glance_off(found)
	else:
		# The first sweep never slides along a floor, which keeps a walk steady.
		_motion = found.remainder
	_last_travel = found.travel


## A move that stays within the margin is only jitter, and is taken back.
func _halt(travel: Vector2i) -> void:
	if _GhostlineFixed.is_within(travel.x, travel.y, _outline.safe_margin + 1):
		_centre -= travel
	_velocity = Vector2i.ZERO
	_motion = Vector2i.ZERO


## Pressing on a steep face never lifts a body up it.
func _meet_wall(found: _GhostlineSweep) -> void:
	if _on_floor:
		_motion = found.remainder
	elif _stays_down:
		_halt(found.travel)
		_snap(true)
	else:
		_motion = _GhostlineNormals.along_surface(Vector2i(0, found.remainder.y), found.normal)


func _glance_off(found: _GhostlineSweep) -> void:
	var onward := _GhostlineNormals.along_surface(found.remainder, found.normal)
	_motion = onward if onward.x * _velocity.x + onward.y * _velocity.y > 0 else Vector2i.ZERO
	if _on_ceiling and _is_rising:
		_velocity = _GhostlineNormals.along_surface(_velocity, found.normal)
	elif _on_ceiling:
		_velocity.x = 0


func _keeps_speed_uphill(normal: Vector2i) -> bool:
	var walks := _body.on_floor and _on_floor and _wall == 0 and not _on_ceiling
	var is_uphill := _GhostlineNormals.dot(normal, _motion) < 0
	return _outline.has_constant_speed and walks and is_uphill and not _has_started_again


## A walk downhill meets nothing. At constant speed it is made again, along the floor.
func _start_again_downhill() -> bool:
	if not (_outline.has_constant_speed and _stays_down and _outline.is_floor(_look_down().normal)):
		return false
	var nearest := _GhostlineSweep.new(_motion)
	for piece in _near.pieces:
		var gap := piece.gap_at(Vector2i.ZERO)
		if absi(gap) <= _GhostlineFixed.TOUCHING and _outline.is_floor(piece.normal):
			nearest.offer(-gap, piece.normal)
	var normal := nearest.normal if nearest.normal else _GhostlineNormals.UP
	_motion = _along(_motion, normal, absi(_across))
	_centre = Vector2i.ZERO
	_has_started_again = true
	return true


## A long probe ends deep enough to take the last sliver of a floor for a wall, which would drop a
## body at a joint. An exact sweep then has the last word.
func _look_down() -> _GhostlineSweep:
	var down := Vector2i(0, maxi(_outline.snap_length + _outline.step_height, _outline.safe_margin))
	var found := _probe.run(_centre, down)
	if not found.normal or _outline.is_floor(found.normal):
		return found
	var exact := _near.sweep(_centre, down)
	return exact if _outline.is_floor(exact.normal) else found


## Pulls a body that has walked off its floor down on to it again.
func _snap(counts_walls: bool) -> void:
	if _on_floor or not _stays_down:
		return
	var found := _look_down()
	_on_floor = _outline.is_floor(found.normal)
	if counts_walls and found.normal:
		_on_floor = not _outline.is_ceiling(found.normal)
	var travel := found.travel
	if _on_floor and not _GhostlineFixed.is_within(travel.x, travel.y, _outline.safe_margin):
		_centre.y += travel.y


func _lose_speed() -> void:
	if _wall != 0 and not _on_floor and not _on_ceiling and signi(_across) * _first_normal.x < 0:
		var kept := _GhostlineNormals.along_surface(_velocity, _first_normal).x
		_velocity.x = 0 if signi(_across) * kept < 0 else kept
	if _on_floor and not _is_rising:
		_velocity.y = 0


## Where a wall stopped a walk, it may be only a step.
func _take_step() -> void:
	var left := _across - _centre.x
	if not _stays_down or _wall == 0 or _wall != signi(left):
		return
	var step := _near.step_up(_centre, left)
	if step:
		_centre += step
		_velocity = Vector2i(_body.speed_x, 0)
		_on_floor = true
		_wall = 0


## Keeping to its line can leave a body up to its margin into a solid.
func _leave_solids() -> void:
	for pushed in MOST_PUSHES:
		var pushes := Vector4i.ZERO
		var is_inside := false
		for piece in _near.pieces:
			var gap := piece.gap_at(_centre)
			if not piece.is_one_way and gap < 0 and gap >= -_GhostlineOutline.DEEPEST_HOLD:
				var is_square := piece.normal.x == 0 or piece.normal.y == 0
				var push := _GhostlineNormals.times(piece.normal, (0 if is_square else 4) - gap)
				pushes = _GhostlineNormals.with_push(pushes, push)
				is_inside = true
		if not is_inside:
			return
		_centre += _GhostlineNormals.sum_of(pushes)
	if _near.depth_in_solid(_centre) > _near.depth_in_solid(Vector2i.ZERO):
		_centre = Vector2i.ZERO


## A rider sits right on a platform that moves, where others look for it.
func _sit_on_platform() -> void:
	for piece in _near.pieces:
		if piece.moves:
			var down := _near.sweep(_centre, Vector2i(0, _GhostlineFixed.TOUCHING))
			if down.normal == _GhostlineNormals.UP:
				_centre += down.travel
			return
