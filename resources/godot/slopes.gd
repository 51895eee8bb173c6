## How a box is led along slopes and up steps. Each function returns how far it gets.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineObstacles := preload("obstacles.gd")

## Shapes that were drawn by hand seldom meet exactly, so among faces a lip this low is no step.
const HIGHEST_LIP := _GhostlineFixed.ONE - 1
const MOST_FACES := 64
const MOST_STEPS := 8


## Each face is passed by shifting clear of it first and then going on, so every move is a sweep.
static func glide(
	obstacles: _GhostlineObstacles, start: _GhostlineBox, is_across: bool, distance: int
) -> Vector2i:
	var axis := Vector2i.AXIS_X if is_across else Vector2i.AXIS_Y
	var box := _pushed(obstacles, start, is_across, distance)
	for face in MOST_FACES:
		var left := distance - box.travel_from(start)[axis]
		var shift := _deflection(obstacles, box, is_across, left) if left != 0 else 0
		var aside := _pushed(obstacles, box, not is_across, shift)
		var shifted := aside.travel_from(box)[1 - axis]
		if shifted == 0:
			break
		box = _pushed(obstacles, aside, is_across, left)
		var moved := box.travel_from(aside)[axis]
		if moved != left:
			# Something else cut the move short, so the box may have shifted too far.
			box = _pushed(obstacles, box, not is_across, -shifted)
		if moved == 0:
			break
	return box.travel_from(start)


## Across a floor: up steps as high as `step`, and down after a floor that falls away.
static func walk(
	obstacles: _GhostlineObstacles, start: _GhostlineBox, distance: int, step: int
) -> Vector2i:
	var way := glide(obstacles, start, true, distance)
	if step == 0:
		return way
	for steps in MOST_STEPS:
		# Or a wall made of tiny steps would be a staircase.
		if way.x == distance or -way.y > _GhostlineFixed.steepest_rise(absi(way.x)) + step:
			break
		var onward := _step_up(obstacles, start.moved(way.x, way.y), distance - way.x, step)
		if onward == Vector2i.ZERO:
			break
		way += onward
	var box := start.moved(way.x, way.y)
	var drop := step
	for face in obstacles.faces_in(start.joined(box.swept(0, step))):
		if face.is_slanted() and face.is_floor():
			# The steepest floor can fall this far, and rounding can add one.
			drop = step + _GhostlineFixed.steepest_rise(absi(way.x)) + 2
	var fallen := obstacles.sweep_y(box, drop + 1)
	if fallen > 0 and fallen <= drop and rests_on_floor(obstacles, box.moved(0, fallen)):
		way.y += fallen
	return way


## Not on a face that is too steep to stand on.
static func rests_on_floor(obstacles: _GhostlineObstacles, box: _GhostlineBox) -> bool:
	if obstacles.sweep_y(box, 1) != 0:
		return false
	return glide(obstacles, box, false, _GhostlineFixed.ONE).y == 0


static func _pushed(
	obstacles: _GhostlineObstacles, box: _GhostlineBox, is_across: bool, distance: int
) -> _GhostlineBox:
	if is_across:
		return box.moved(obstacles.sweep_x(box, distance), 0)
	return box.moved(0, obstacles.sweep_y(box, distance))


static func _deflection(
	obstacles: _GhostlineObstacles, box: _GhostlineBox, is_across: bool, distance: int
) -> int:
	var furthest := 0
	for face in obstacles.faces_in(box):
		var shift := face.deflection(box, is_across, distance)
		# Faces on both sides make a wedge, and must not favour one side.
		if shift * signi(furthest) < 0:
			return 0
		if absi(shift) > absi(furthest):
			furthest = shift
	return furthest


## By rising first. Nowhere, if that leaves it on a face too steep to stand on.
static func _step_up(
	obstacles: _GhostlineObstacles, start: _GhostlineBox, distance: int, height: int
) -> Vector2i:
	var risen := obstacles.sweep_y(start, -height)
	var way := glide(obstacles, start.moved(0, risen), true, distance) + Vector2i(0, risen)
	var lowered := obstacles.sweep_y(start.moved(way.x, way.y), -risen)
	way.y += lowered
	var end := start.moved(way.x, way.y)
	if way.x == 0 or (lowered != -risen and not rests_on_floor(obstacles, end)):
		return Vector2i.ZERO
	return way
