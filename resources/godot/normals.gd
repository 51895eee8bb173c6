## Directions and motions for a body that slides. A normal is a Vector2i whose length is ONE, and a
## part of a motion is counted out of WHOLE_WAY. Every product has 64 bits and is rounded towards
## zero, so that going left mirrors going right.
extends RefCounted

@warning_ignore_start("integer_division")

const _GhostlineFixed := preload("fixed.gd")

const ONE := 1 << 28
const WHOLE_WAY := 1 << 28
const UP := Vector2i(0, -ONE)


static func dot(normal: Vector2i, vector: Vector2i) -> int:
	return (normal.x * vector.x + normal.y * vector.y) / ONE


static func times(normal: Vector2i, length: int) -> Vector2i:
	return Vector2i(normal.x * length / ONE, normal.y * length / ONE)


## What is left of `vector` along a surface.
static func along_surface(vector: Vector2i, normal: Vector2i) -> Vector2i:
	return vector - times(normal, dot(normal, vector))


## Rounds to the nearest.
static func part_of(motion: Vector2i, part: int) -> Vector2i:
	var half := motion.sign() * (WHOLE_WAY / 2)
	return Vector2i((motion.x * part + half.x) / WHOLE_WAY, (motion.y * part + half.y) / WHOLE_WAY)


static func length_of(vector: Vector2i) -> int:
	if vector.x == 0 or vector.y == 0:
		return absi(vector.x + vector.y)
	return _GhostlineFixed.square_root(vector.length_squared())


## Zero for no vector.
static func direction_along(vector: Vector2i) -> Vector2i:
	if vector.x == 0 or vector.y == 0:
		return vector.sign() * ONE
	# A short vector's length would be too coarse to divide by.
	while maxi(absi(vector.x), absi(vector.y)) < 1 << 29:
		vector *= 2
	var length := length_of(vector)
	return Vector2i(vector.x * ONE / length, vector.y * ONE / length)


## Adds a push out of one piece to those out of others, which are kept as their least and their most
## on each axis. Pushes that go the same way do not add: the largest counts.
static func with_push(pushes: Vector4i, push: Vector2i) -> Vector4i:
	var least := push.min(Vector2i(pushes.x, pushes.y))
	var most := push.max(Vector2i(pushes.z, pushes.w))
	return Vector4i(least.x, least.y, most.x, most.y)


static func sum_of(pushes: Vector4i) -> Vector2i:
	return Vector2i(pushes.x + pushes.z, pushes.y + pushes.w)
