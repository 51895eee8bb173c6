## How ice or water changes a moveset's numbers.
extends RefCounted

## At the surface the hero's head is out, and a jump is a full one.
enum Kind { AIR, ICE, SURFACE, UNDER_WATER }

const _GhostlineFixed := preload("fixed.gd")
const _GhostlineTuning := preload("tuning.gd")

var kind: int
## The shares that are left of gravity, of speed across, and of speeding up and braking.
var gravity := _GhostlineFixed.ONE
var pace := _GhostlineFixed.ONE
var grip := _GhostlineFixed.ONE
## In water, the fastest fall. Under it, what takes the place of every jump.
var sink_speed: int
var stroke_speed: int


func _init(its_kind: int, tuning: _GhostlineTuning) -> void:
	kind = its_kind
	sink_speed = _GhostlineFixed.to_speed(tuning.water_sink_speed)
	stroke_speed = _GhostlineFixed.to_speed(tuning.water_stroke_speed)
	if kind == Kind.ICE:
		grip = _GhostlineFixed.to_share(tuning.terrain_ice_grip)
	elif is_water():
		gravity = _GhostlineFixed.to_share(tuning.water_gravity)
		pace = _GhostlineFixed.to_share(tuning.water_speed)


func is_water() -> bool:
	return kind >= Kind.SURFACE


## It leaves nothing at zero.
static func scaled(value: int, share: int) -> int:
	return maxi(_GhostlineFixed.scaled(value, share), 1)


## For the share of speed that a tick of braking keeps.
func loosened_braking(kept: int) -> int:
	return _GhostlineFixed.ONE - _GhostlineFixed.scaled(_GhostlineFixed.ONE - kept, grip)
