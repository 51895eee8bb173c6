## The shape of a body that slides, which is a box with round corners, and how it meets terrain.
extends RefCounted

@warning_ignore_start("integer_division")

const _GhostlineFixed := preload("fixed.gd")
const _GhostlineTuning := preload("tuning.gd")

## Rounding alone can put a body this far into a slope or a corner.
const ROUNDING_DEPTH := 256
## A solid that a body is further into than this does not hold it, so it can always get out.
const DEEPEST_HOLD := _GhostlineFixed.ONE

var half_width: int
var height: int
## It is all that is within `radius` of a box, of whose size `core` is half.
var core: Vector2i
var radius := 0
## Terrain this near is touched.
var safe_margin: int
var snap_length: int
var one_way_margin: int
var step_height: int
var has_constant_speed: bool

## The upward part of the normal of the steepest floor.
var _floor_cosine: int


func _init(tuning: _GhostlineTuning) -> void:
	var form := tuning.classic_physics_shape
	half_width = _GhostlineFixed.to_length(tuning.body_width / 2.0)
	half_width += _GhostlineFixed.to_share(tuning.classic_physics_extra_width / 2)
	height = _GhostlineFixed.to_length(tuning.body_height)
	height += 2 * _GhostlineFixed.to_share(tuning.classic_physics_extra_height / 2)
	if form == "circle":
		height = 2 * half_width
	if form != "box":
		radius = mini(half_width, height >> 1)
	core = Vector2i(half_width - radius, (height >> 1) - radius)
	safe_margin = _GhostlineFixed.to_share(tuning.classic_physics_safe_margin)
	snap_length = _GhostlineFixed.to_share(tuning.classic_physics_snap_length)
	one_way_margin = _GhostlineFixed.to_share(tuning.classic_physics_one_way_margin)
	step_height = _GhostlineFixed.to_length(tuning.body_step_height)
	has_constant_speed = tuning.classic_physics_constant_speed
	# A floor may be a hundredth of a radian steeper than its limit, as for move_and_slide().
	_floor_cosine = _cosine(tuning.classic_physics_floor_angle + 0.573) << 12


func is_floor(normal: Vector2i) -> bool:
	return -normal.y >= _floor_cosine


func is_ceiling(normal: Vector2i) -> bool:
	return normal.y >= _floor_cosine


## -1 or 1 for a wall on that side of the body, and 0 for a floor, a ceiling or nothing.
func wall_side(normal: Vector2i) -> int:
	return 0 if absi(normal.y) >= _floor_cosine else -signi(normal.x)


## In 1/65536, of an angle under 135°. It uses integers, to give the same bits on every machine.
static func _cosine(degrees: float) -> int:
	const FINE := 1 << 30
	const HALF_PI := 1_686_629_713
	var turn := int(degrees / 360 * 4294967296.0)
	var is_steep := turn >= FINE / 2
	var angle := (turn - FINE if is_steep else turn) * HALF_PI / FINE
	var squared := angle * angle / FINE
	var sum := FINE
	for term: int in [9, 7, 5, 3] if is_steep else [8, 6, 4, 2]:
		sum = FINE - sum * squared / FINE / (term * (term - 1))
	return _GhostlineFixed.ONE * (-(sum * angle / FINE) if is_steep else sum) / FINE
