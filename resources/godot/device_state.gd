## What has become of one device, or one crumbling block, that has been set off.
extends RefCounted

const FOR_GOOD := 1 << 31

## The last time.
var set_off_at: int
## It is on before this tick. Only a timed or toggled signal ever turns one off.
var on_until := FOR_GOOD
## When its path set out, which a later signal does not change while the path is under way.
var moving_since: int


func _init(tick: int) -> void:
	set_off_at = tick
	moving_since = tick
