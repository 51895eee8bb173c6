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


## `edges` has an Edge for each Side: left, top, right and bottom. `shared` has a bit for each that
## a room lies against, whose own walls and exits are fixtures. That room is known for `margin` px.
func _init(
	bounds: Rect2i, edges: Array[int], extends_terrain: bool, shared: int, margin: int
) -> void:
	_edges = edges
	_inside = _GhostlineBox.of_pixels(bounds)
	var within_walls := bounds
	for side in edges.size():
		if shared & (1 << side):
			within_walls = within_walls.grow_side(side as Side, margin)
		elif edges[side] == Edge.EXIT:
			exits.append(_strip_along(side))
	walls = _box_where([Edge.WALL, Edge.EXIT], _GhostlineBox.of_pixels(within_walls))
	var deadly := _box_where([Edge.DEADLY], _inside)
	var fall := LONGEST_FALL if edges[SIDE_BOTTOM] == Edge.OPEN else 0
	_living = _GhostlineBox.new(deadly.left, deadly.top, deadly.right, _inside.bottom + fall)
	if extends_terrain or walls.left > -OUT_OF_THE_WAY or walls.right < OUT_OF_THE_WAY:
		highest_hold = _inside.top


func kills(body: _GhostlineBox) -> bool:
	var is_beside := body.left > _living.right or body.right < _living.left
	return is_beside or body.top > _living.bottom or body.bottom < _living.top


## The box on each side whose edge is of these kinds, and far away on the others.
func _box_where(kinds: Array[int], box: _GhostlineBox) -> _GhostlineBox:
	return _GhostlineBox.new(
		box.left if _edges[SIDE_LEFT] in kinds else -OUT_OF_THE_WAY,
		box.top if _edges[SIDE_TOP] in kinds else -OUT_OF_THE_WAY,
		box.right if _edges[SIDE_RIGHT] in kinds else OUT_OF_THE_WAY,
		box.bottom if _edges[SIDE_BOTTOM] in kinds else OUT_OF_THE_WAY
	)


func _strip_along(side: int) -> _GhostlineBox:
	return _GhostlineBox.new(
		_inside.right - _GhostlineFixed.ONE if side == SIDE_RIGHT else _inside.left,
		_inside.bottom - _GhostlineFixed.ONE if side == SIDE_BOTTOM else _inside.top,
		_inside.left + _GhostlineFixed.ONE if side == SIDE_LEFT else _inside.right,
		_inside.top + _GhostlineFixed.ONE if side == SIDE_TOP else _inside.bottom
	)
