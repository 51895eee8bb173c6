## A rectangle in the numbers of fixed.gd, for which Rect2i has too few bits. It excludes its right
## and bottom edges, and is never changed once made.
extends RefCounted

# No other script may name itself or have a static variable: with a second such cycle, the engine
# can report leaks as it quits.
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


static func of_pixels(rect: Rect2) -> _GhostlineBox:
	return _GhostlineBox.new(
		_GhostlineFixed.to_length(rect.position.x),
		_GhostlineFixed.to_length(rect.position.y),
		_GhostlineFixed.to_length(rect.end.x),
		_GhostlineFixed.to_length(rect.end.y)
	)


func in_pixels() -> Rect2:
	var one := float(_GhostlineFixed.ONE)
	return Rect2(left / one, top / one, (right - left) / one, (bottom - top) / one)


func centre_x() -> int:
	return (left + right) >> 1


func centre_y() -> int:
	return (top + bottom) >> 1


func shorter_side() -> int:
	return mini(right - left, bottom - top)


func moved(x: int, y: int) -> _GhostlineBox:
	return _GhostlineBox.new(left + x, top + y, right + x, bottom + y)


func grown(margin: int) -> _GhostlineBox:
	return _GhostlineBox.new(left - margin, top - margin, right + margin, bottom + margin)


## All that it covers on the way.
func swept(x: int, y: int) -> _GhostlineBox:
	return _GhostlineBox.new(
		left + mini(x, 0), top + mini(y, 0), right + maxi(x, 0), bottom + maxi(y, 0)
	)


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
	return left < other.right and other.left < right and top < other.bottom and other.top < bottom


func contains(x: int, y: int) -> bool:
	return x >= left and x < right and y >= top and y < bottom


## From another box of its size. Unlike a place, a tick's travel fits in a Vector2i.
func travel_from(other: _GhostlineBox) -> Vector2i:
	return Vector2i(left - other.left, top - other.top)


## The cells that it touches, of a grid whose cells have this size and which has a corner at x, y.
func cells(width: int, height: int, x := 0, y := 0) -> Rect2i:
	var column := floori(float(left - x) / width)
	var row := floori(float(top - y) / height)
	var last_column := floori(float(right - 1 - x) / width)
	var last_row := floori(float(bottom - 1 - y) / height)
	return Rect2i(column, row, last_column - column + 1, last_row - row + 1)
