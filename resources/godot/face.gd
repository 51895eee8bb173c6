## A straight side of terrain that is not a whole cell, and where a moving box meets it. It goes
## clockwise round the terrain, and stops only what comes at it from outside. Every answer is exact,
## and then rounded away from the terrain.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineSurface := preload("surface.gd")

## Like any negative gap, it stops nothing.
const NO_GAP := -1

var bounds: _GhostlineBox
## From its start to its end, in lowest terms.
var step: Vector2i
var surface: _GhostlineSurface
## What names the crumbling block that it belongs to, or null.
var block: Variant
## Of a one-way slope: another goes on from its upper end.
var is_continued := false

# The last box that was asked about, as if it moved down or up: x and y are swapped for one that
# moves across. The face's ends are those that the box would meet first and last.
var _near_x: int
var _near_y: int
var _far_y: int
var _step: Vector2i
var _side: int
var _box: _GhostlineBox


func _init(from_x: int, from_y: int, to_x: int, to_y: int) -> void:
	bounds = _GhostlineBox.new(
		mini(from_x, to_x), mini(from_y, to_y), maxi(from_x, to_x), maxi(from_y, to_y)
	)
	var divisor := absi(to_x - from_x)
	var rest := absi(to_y - from_y)
	while rest != 0:
		var next := divisor % rest
		divisor = rest
		rest = next
	step = Vector2i(
		_GhostlineFixed.quotient(to_x - from_x, divisor),
		_GhostlineFixed.quotient(to_y - from_y, divisor)
	)


## The y of the line from a point along `way`, at `x`. It rounds towards `side`, -1 or 1.
static func y_on_line(from_x: int, from_y: int, way: Vector2i, x: int, side: int) -> int:
	var product := (x - from_x) * (-way.y if way.x < 0 else way.y)
	var run := absi(way.x)
	var rounding := side if product % run * side > 0 else 0
	return from_y + _GhostlineFixed.quotient(product, run) + rounding


func is_slanted() -> bool:
	return step.x != 0 and step.y != 0


func is_gentle() -> bool:
	return absi(step.y) <= _GhostlineFixed.steepest_rise(absi(step.x))


func is_floor() -> bool:
	return step.x > 0 and is_gentle()


func is_one_way_slope() -> bool:
	return is_slanted() and not surface.is_solid()


## Of its upper end, or else its lower.
func end_x(is_upper: bool) -> int:
	return bounds.left if (signi(step.x) == signi(step.y)) == is_upper else bounds.right


## How far the box can go in `direction`, -1 or 1, before it touches. Negative if it never does.
func gap_to(box: _GhostlineBox, is_across: bool, direction: int) -> int:
	if not _meet(box, is_across, direction):
		return NO_GAP
	# Only feet that are on or above a one-way slope meet it, and not at a joint within it.
	if not surface.is_solid():
		if is_across and (not is_floor() or _near_x < _box.right):
			return NO_GAP
		if not is_across and is_continued and _is_end_on():
			return NO_GAP
	var touch := y_on_line(_near_x, _near_y, _step, _first_touch(), -direction)
	return touch - _box.bottom if direction > 0 else _box.top - touch


## How far a box that touches it with a corner must shift sideways to go on by `distance`. A box is
## led along floors and ceilings as it moves across, and along steeper faces as it rises or falls.
func deflection(box: _GhostlineBox, is_across: bool, distance: int) -> int:
	if not is_slanted() or is_gentle() != is_across:
		return 0
	if gap_to(box, is_across, signi(distance)) != 0 or _is_end_on():
		return 0
	var goal := maxi(_box.top + distance, _far_y)
	if distance > 0:
		goal = mini(_box.bottom + distance, _far_y)
	return y_on_line(_near_y, _near_x, Vector2i(_step.y, _step.x), goal, _side) - _first_touch()


## False if the face is not turned towards the box, or is out of its way.
func _meet(box: _GhostlineBox, is_across: bool, direction: int) -> bool:
	var own := bounds
	if is_across:
		if step.y * direction >= 0 or not bounds.shares_rows(box):
			return false
		own = _GhostlineBox.new(bounds.top, bounds.left, bounds.bottom, bounds.right)
		_box = _GhostlineBox.new(box.top, box.left, box.bottom, box.right)
		_step = Vector2i(step.y, step.x)
	else:
		if step.x * direction <= 0 or not bounds.shares_columns(box):
			return false
		_box = box
		_step = step
	_side = -signi(_step.x) if _step.y * direction < 0 else signi(_step.x)
	_near_x = own.left if _side > 0 else own.right
	_near_y = own.top if direction > 0 else own.bottom
	_far_y = own.bottom if direction > 0 else own.top
	return true


func _first_touch() -> int:
	return clampi(_near_x, _box.left, _box.right)


## The nearer end meets the box's front, and not its corner.
func _is_end_on() -> bool:
	return _near_x > _box.left and _near_x < _box.right
