## What the edges of an area are to the hero.
extends RefCounted

enum Edge { WALL, OPEN, DEADLY, EXIT }

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")

const OUT_OF_THE_WAY := 1 << 50
## A fall through an open bottom kills after this far, or it would never end.
const LONGEST_FALL := 256 * _GhostlineFixed.ONE

## A body that is inside cannot leave.
var walls: _GhostlineBox
## Nothing can be clung to with the feet above this, or a wall with no top would be a ladder.
var highest_hold := -OUT_OF_THE_WAY
## A strip just inside each edge that is an exit.
var exits: Array[_GhostlineBox] = []

var _inside: _GhostlineBox
var _edges: Array[int]
## A hero who is wholly outside dies.
var _living: _GhostlineBox


## `edges` has an Edge for each Side: left, top, right and bottom.
func _init(bounds: Rect2i, edges: Array[int], extends_terrain: bool) -> void:
	_edges = edges
	_inside = _GhostlineBox.new(
		_GhostlineFixed.to_length(bounds.position.x),
		_GhostlineFixed.to_length(bounds.position.y),
		_GhostlineFixed.to_length(bounds.end.x),
		_GhostlineFixed.to_length(bounds.end.y)
	)
	walls = _box_where([Edge.WALL, Edge.EXIT])
	var deadly := _box_where([Edge.DEADLY])
	var fall := LONGEST_FALL if edges[SIDE_BOTTOM] == Edge.OPEN else 0
	_living = _GhostlineBox.new(deadly.left, deadly.top, deadly.right, _inside.bottom + fall)
	if extends_terrain or walls.left == _inside.left or walls.right == _inside.right:
		highest_hold = _inside.top
	for side in edges.size():
		if edges[side] == Edge.EXIT:
			exits.append(_strip_along(side))


func kills(body: _GhostlineBox) -> bool:
	var is_beside := body.left > _living.right or body.right < _living.left
	return is_beside or body.top > _living.bottom or body.bottom < _living.top


## The bounds on each side whose edge is of these kinds, and far away on the others.
func _box_where(kinds: Array[int]) -> _GhostlineBox:
	return _GhostlineBox.new(
		_inside.left if _edges[SIDE_LEFT] in kinds else -OUT_OF_THE_WAY,
		_inside.top if _edges[SIDE_TOP] in kinds else -OUT_OF_THE_WAY,
		_inside.right if _edges[SIDE_RIGHT] in kinds else OUT_OF_THE_WAY,
		_inside.bottom if _edges[SIDE_BOTTOM] in kinds else OUT_OF_THE_WAY
	)


func _strip_along(side: int) -> _GhostlineBox:
	return _GhostlineBox.new(
		_inside.right - _GhostlineFixed.ONE if side == SIDE_RIGHT else _inside.left,
		_inside.bottom - _GhostlineFixed.ONE if side == SIDE_BOTTOM else _inside.top,
		_inside.left + _GhostlineFixed.ONE if side == SIDE_LEFT else _inside.right,
		_inside.top + _GhostlineFixed.ONE if side == SIDE_TOP else _inside.bottom
	)
