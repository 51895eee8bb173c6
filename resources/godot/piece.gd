## A box of terrain, which may have no thickness, or one of its diagonals, and where a body that
## slides meets it. Places are measured from where the middle of that body was at the start.
extends RefCounted

@warning_ignore_start("integer_division")

const _GhostlineBox := preload("box.gd")
const _GhostlineFace := preload("face.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineNormals := preload("normals.gd")
const _GhostlineOutline := preload("outline.gd")

## Kept clear of a diagonal, to cover the rounding of its normal.
const SLANT_SKIN := 16
## Beyond this an end is never the nearest part, and its square would overflow.
const FURTHEST := 1 << 30
const MOST_ADVANCES := 32

var bounds: _GhostlineBox
## Of a diagonal: the normal of its upper side. Zero for a box.
var slant := Vector2i.ZERO
var is_one_way := false
## Of a one-way slope: another goes on from its upper end.
var is_continued := false
var moves := false
var finish := 0
## The way out of it, as the last `gap_at` or `impact` found it.
var normal: Vector2i
## Then, a box was neither over nor beside it, so only their corners could meet.
var is_cornerwise := false

var _outline: _GhostlineOutline


## Both boxes are in the area. Of a one-way box, only the top counts.
func _init(
	outline: _GhostlineOutline, body: _GhostlineBox, box: _GhostlineBox, one_way := false
) -> void:
	_outline = outline
	is_one_way = one_way
	bounds = box.moved(-body.centre_x(), -body.centre_y())
	if one_way:
		bounds = _GhostlineBox.new(bounds.left, bounds.top, bounds.right, bounds.top)


## For one that was made from the face's bounds.
func take_after(face: _GhostlineFace) -> void:
	if face.is_slanted():
		var outwards := Vector2i(face.step.y * signi(face.step.x), -absi(face.step.x))
		slant = _GhostlineNormals.direction_along(outwards)
	is_one_way = not face.surface.is_solid()
	is_continued = face.is_continued
	finish = face.surface.finish


## Negative for an overlap. A box that meets a corner squarely gets the side that hinders `motion`
## less.
func gap_at(centre: Vector2i, motion := Vector2i.ZERO) -> int:
	return _gap_to_diagonal(centre, motion) if slant else _gap_to_box(centre, motion)


## The part of the motion that is free. Nothing is skipped at any speed, and what the body overlaps
## stops it only from going deeper. The gap between two convex shapes closes ever more slowly, so
## going on until it would close at its present rate never goes too far.
func impact(centre: Vector2i, motion: Vector2i) -> int:
	var whole := _GhostlineNormals.WHOLE_WAY
	var gap := gap_at(centre, motion)
	var part := 0
	for advance in MOST_ADVANCES:
		var closing := -_GhostlineNormals.dot(normal, motion)
		if closing <= maxi(gap, 0):
			return whole
		if gap < 0:
			break
		var touch := part + gap * whole / closing
		if touch >= whole:
			return whole
		# Just past the touch, to tell an impact from a graze.
		part = mini(part + (gap + 1) * whole / closing + 1, whole)
		var before := normal
		gap = gap_at(centre + _GhostlineNormals.part_of(motion, part), motion)
		if gap < 0:
			normal = before
			return touch
	return part


## Whether it can hold a body there. A one-way floor holds one that is clear of it, or has come no
## more than `depth` into it from above.
func holds(centre: Vector2i, motion: Vector2i, depth: int) -> bool:
	var gap := gap_at(centre, motion)
	if not is_one_way:
		return gap >= -_GhostlineOutline.DEEPEST_HOLD
	# A body under a long slope must not land on a joint within it.
	if is_continued and _height_of(centre) - _reach() - _outline.radius < -depth:
		return false
	return gap > _GhostlineFixed.TOUCHING or (normal.y < 0 and gap >= -depth)


## The body, where it started, touches it as a floor or, for a `side` of -1 or 1, as a wall there.
func is_touched(side: int) -> bool:
	if absi(gap_at(Vector2i.ZERO, Vector2i(side, 1 - absi(side)))) > _GhostlineFixed.TOUCHING:
		return false
	if side == 0:
		return _outline.is_floor(normal)
	return not is_one_way and _outline.wall_side(normal) == side


func _gap_to_box(centre: Vector2i, motion: Vector2i) -> int:
	var core := _outline.core
	var before_x := bounds.left - centre.x - core.x
	var before_y := bounds.top - centre.y - core.y
	var after_x := centre.x - core.x - bounds.right
	var after_y := centre.y - core.y - bounds.bottom
	var apart_x := maxi(before_x, after_x)
	var apart_y := maxi(before_y, after_y)
	var side := Vector2i(signi(after_x - before_x), signi(after_y - before_y))
	is_cornerwise = _outline.radius == 0 and apart_x >= 0 and apart_y >= 0
	if _outline.radius > 0 and apart_x > 0 and apart_y > 0:
		return _gap_over(side * Vector2i(mini(apart_x, FURTHEST), mini(apart_y, FURTHEST)))
	if apart_x > apart_y if apart_x != apart_y else side.x * motion.x > side.y * motion.y:
		normal = Vector2i(side.x * _GhostlineNormals.ONE, 0)
		return apart_x - _outline.radius
	normal = Vector2i(0, side.y * _GhostlineNormals.ONE)
	return apart_y - _outline.radius


## `offset` goes from a corner to the nearest part of the core, and is not zero.
func _gap_over(offset: Vector2i) -> int:
	var one := _GhostlineNormals.ONE
	var distance := _GhostlineNormals.length_of(offset)
	normal = Vector2i(offset.x * one / distance, offset.y * one / distance)
	return distance - _outline.radius


func _gap_to_diagonal(centre: Vector2i, motion: Vector2i) -> int:
	var height := _height_of(centre)
	var outwards := slant if height >= 0 else -slant
	var clearance := absi(height) - _reach()
	var to_line := clearance - _outline.radius - SLANT_SKIN
	if _outline.radius == 0:
		var to_bounds := _gap_to_box(centre, motion)
		if to_bounds > to_line + SLANT_SKIN:
			return to_bounds
		is_cornerwise = false
	elif not _meets_middle(centre, outwards, clearance):
		var upper := _offset_from(_upper_x(), bounds.top, centre)
		var lower := _offset_from(_lower_x(), bounds.bottom, centre)
		var offset := upper if upper.length_squared() <= lower.length_squared() else lower
		normal = slant
		return _gap_over(offset) if offset else -_outline.radius
	normal = outwards
	return to_line


func _meets_middle(centre: Vector2i, outwards: Vector2i, clearance: int) -> bool:
	var low := centre - _outline.core
	var high := centre + _outline.core
	if clearance <= 0:
		return bounds.grown(1).overlaps(_GhostlineBox.new(low.x, low.y, high.x, high.y))
	var nearest := centre - outwards.sign() * _outline.core
	var downhill := Vector2i(-slant.y * signi(slant.x), absi(slant.x))
	var past_top := _along(downhill, nearest.x - _upper_x(), nearest.y - bounds.top)
	var past_foot := _along(downhill, nearest.x - _lower_x(), nearest.y - bounds.bottom)
	return past_top >= 0 and past_foot <= 0


## From a point to the nearest part of the core.
func _offset_from(x: int, y: int, centre: Vector2i) -> Vector2i:
	var low := centre - _outline.core
	var high := centre + _outline.core
	return Vector2i(
		clampi(clampi(x, low.x, high.x) - x, -FURTHEST, FURTHEST),
		clampi(clampi(y, low.y, high.y) - y, -FURTHEST, FURTHEST)
	)


func _upper_x() -> int:
	return bounds.right if slant.x < 0 else bounds.left


func _lower_x() -> int:
	return bounds.left if slant.x < 0 else bounds.right


## Over the whole line of a diagonal.
func _height_of(centre: Vector2i) -> int:
	return _along(slant, centre.x - _upper_x(), centre.y - bounds.top)


## How far the core reaches towards a diagonal.
func _reach() -> int:
	return _GhostlineNormals.dot(slant.abs(), _outline.core)


## For an offset that may not fit in a Vector2i.
static func _along(direction: Vector2i, x: int, y: int) -> int:
	return (direction.x * x + direction.y * y) / _GhostlineNormals.ONE
