## How far a body that slides got, and the contact that counts most.
extends RefCounted

const _GhostlineNormals := preload("normals.gd")

var travel := Vector2i.ZERO
## What is left of the motion.
var remainder := Vector2i.ZERO
## Zero if nothing was met.
var normal := Vector2i.ZERO
var rank := 0

var _direction: int
var _best := []
var _best_normal: Vector2i


func _init(motion: Vector2i) -> void:
	_direction = signi(motion.x)


## Keeps the contact with the highest rank. Of equals it keeps the most like a floor, and then the
## most in the way. Two that mirror each other make a level floor or ceiling, or cancel out.
func offer(its_rank: int, its_normal: Vector2i) -> void:
	var order := [its_rank, -its_normal.y, -its_normal.x * _direction, absi(its_normal.x)]
	if _best.is_empty() or order > _best:
		_best = order
		_best_normal = its_normal
		rank = its_rank
		normal = its_normal
	elif order == _best and its_normal != _best_normal:
		normal = Vector2i(0, signi(its_normal.y) * _GhostlineNormals.ONE)
