## A rectangle in the numbers of fixed.gd, for which Rect2i has too few bits. It excludes its right
## and bottom edges, and is never changed once made.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")

var left: int
var top: int
var right: int
var bottom: int


func _init(from_x: int, from_y: int, to_x: int, to_y: int) -> void:
	left = from_x
	top = from_y
	right = to_x
	bottom = to_y


func shorter_side() -> int:
	return mini(right - left, bottom - top)


func moved(x: int, y: int) -> _GhostlineBox:
	return _GhostlineBox.new(left + x, top + y, right + x, bottom + y)


func grown(margin: int) -> _GhostlineBox:
	return _GhostlineBox.new(left - margin, top - margin, right + margin, bottom + margin)


## All that it covers on the way.
func swept(x: int, y: int) -> _GhostlineBox:
	return joined(moved(x, y))


func joined(other: _GhostlineBox) -> _GhostlineBox:
	return _GhostlineBox.new(
		mini(left, other.left),
		mini(top, other.top),
		maxi(right, other.right),
		maxi(bottom, other.bottom)
	)


func shares_columns(other: _GhostlineBox) -> bool:
	return left < other.right and other.left < right


func shares_rows(other: _GhostlineBox) -> bool:
	return top < other.bottom and other.top < bottom


func overlaps(other: _GhostlineBox) -> bool:
	return shares_columns(other) and shares_rows(other)


## The cells that it touches, of a grid whose cells have this size.
func cells(width: int, height: int) -> Rect2i:
	var first := Vector2i(
		_GhostlineFixed.floor_quotient(left, width), _GhostlineFixed.floor_quotient(top, height)
	)
	var last := Vector2i(
		_GhostlineFixed.floor_quotient(right - 1, width),
		_GhostlineFixed.floor_quotient(bottom - 1, height)
	)
	return Rect2i(first, last - first + Vector2i.ONE)
