## A polygon of terrain that is not a whole cell: its faces, and what lies inside it.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFace := preload("face.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineSurface := preload("surface.gd")

## Corners lie on multiples of this, 1/256 px, so that products of two lengths fit in 64 bits.
const UNIT := 256

var bounds: _GhostlineBox
var surface: _GhostlineSurface
## What names the crumbling block that it is, or null.
var block: Variant
## Those that can stop a body.
var faces: Array[_GhostlineFace] = []

## Clockwise, in UNITs. With only two, it is a line.
var _corners: Array[Vector2i]


func _init(corners: Array[Vector2i], its_surface: _GhostlineSurface, its_block: Variant) -> void:
	_corners = corners
	surface = its_surface
	block = its_block if surface.finish == _GhostlineSurface.Finish.CRUMBLING else null
	if not _is_clockwise():
		_corners.reverse()
	var has_top := surface.is_floor() or surface.collision == _GhostlineSurface.Collision.LADDER
	var from := _corners[-1]
	bounds = _box_between(from, from)
	for to in _corners:
		bounds = bounds.joined(_box_between(to, to))
		if (from != to) if surface.is_solid() else (has_top and from.x < to.x):
			var face := _GhostlineFace.new(from.x * UNIT, from.y * UNIT, to.x * UNIT, to.y * UNIT)
			face.surface = surface
			face.block = block
			faces.append(face)
		from = to


## The corners of the patch that an outline or a line makes, or of none if it is only a point.
## `origin` is in the area's pixels.
static func polygons_of(points: PackedVector2Array, origin: Vector2) -> Array[Array]:
	var corners: Array[Vector2i] = []
	for point in points:
		var corner := Vector2i((origin * UNIT).round()) + Vector2i((point * UNIT).round())
		if corners.is_empty() or corners[-1] != corner:
			corners.append(corner)
	if corners.size() < 2:
		return []
	return [corners if corners.size() > 2 else _thickened(corners[0], corners[1])]


func overlaps(box: _GhostlineBox) -> bool:
	if not bounds.overlaps(box):
		return false
	for index in _corners.size():
		if _crosses(_corners[index - 1], _corners[index], box):
			return true
	return _contains(box.centre_x(), box.centre_y())


## With the capsule inside the body's box.
func touches_capsule(body: _GhostlineBox) -> bool:
	var radius := body.shorter_side() >> 1
	var spine := body.grown(-radius)
	var trunk := _GhostlineBox.new(body.left, spine.top, body.right, spine.bottom)
	if spine.right > spine.left:
		trunk = _GhostlineBox.new(spine.left, body.top, spine.right, body.bottom)
	if overlaps(trunk):
		return true
	for index in _corners.size() if bounds.overlaps(body) else 0:
		var from := _corners[index - 1]
		var to := _corners[index]
		if _is_nearer(spine.left, spine.top, from, to, radius):
			return true
		if _is_nearer(spine.right, spine.bottom, from, to, radius):
			return true
	return false


func _is_clockwise() -> bool:
	var area := 0.0
	for index in _corners.size():
		var from := _corners[index - 1] - _corners[0]
		var to := _corners[index] - _corners[0]
		area += from.x * to.y - from.y * to.x
	return area >= 0


## A point is inside if an odd number of sides lie above it.
func _contains(x: int, y: int) -> bool:
	var is_inside := false
	for index in _corners.size():
		var from := _corners[index - 1]
		var to := _corners[index]
		if (from.x * UNIT <= x) != (to.x * UNIT <= x) and _y_on_side(from, to, x, 1) <= y:
			is_inside = not is_inside
	return is_inside


## A level or upright line gets the least thickness, as only its ends can stop a box that comes
## along it.
static func _thickened(from: Vector2i, to: Vector2i) -> Array[Vector2i]:
	if from.x != to.x and from.y != to.y:
		return [from, to]
	var low := from.min(to) - Vector2i(int(from.x == to.x), 0)
	var high := from.max(to) + Vector2i(int(from.x == to.x), int(from.y == to.y))
	return [low, Vector2i(high.x, low.y), high, Vector2i(low.x, high.y)]


static func _box_between(from: Vector2i, to: Vector2i) -> _GhostlineBox:
	var low := from.min(to)
	var high := from.max(to)
	return _GhostlineBox.new(low.x * UNIT, low.y * UNIT, high.x * UNIT, high.y * UNIT)


static func _y_on_side(from: Vector2i, to: Vector2i, x: int, side: int) -> int:
	return _GhostlineFace.y_on_line(from.x * UNIT, from.y * UNIT, to - from, x, side)


static func _crosses(from: Vector2i, to: Vector2i, box: _GhostlineBox) -> bool:
	var is_near := _box_between(from, to).overlaps(box)
	if not is_near or from.x == to.x or from.y == to.y:
		return is_near
	var higher := clampi((from if from.y < to.y else to).x * UNIT, box.left, box.right)
	var lower := clampi((to if from.y < to.y else from).x * UNIT, box.left, box.right)
	var top := _y_on_side(from, to, higher, -1)
	return top < box.bottom and _y_on_side(from, to, lower, 1) > box.top


static func _is_nearer(x: int, y: int, from: Vector2i, to: Vector2i, radius: int) -> bool:
	if _GhostlineFixed.is_within(x - from.x * UNIT, y - from.y * UNIT, radius - 1):
		return true
	var way := to - from
	var across := _GhostlineFixed.quotient(x - from.x * UNIT, UNIT)
	var down := _GhostlineFixed.quotient(y - from.y * UNIT, UNIT)
	var along := across * way.x + down * way.y
	var squared := way.x * way.x + way.y * way.y
	var reach := _GhostlineFixed.quotient(radius, UNIT) * _GhostlineFixed.square_root(squared)
	return along > 0 and along < squared and absi(across * way.y - down * way.x) < reach
