## Moves a platform or a killzone by the area's clock, so that every life meets it in the same
## place. Track 0 of the animation that plays automatically is the path. The controller works out
## positions from its keys, in integers, so editing the keys changes the game too.
extends AnimationPlayer

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")

## How far along the path it is when the area starts.
@export var phase_ticks := 0

## A track can animate this in place of the position. The path then starts at the moving node's own
## place in the scene, and not at its parent.
var offset := Vector2.ZERO:
	set(value):
		offset = value
		_mover.position = origin + offset
## Where the path starts, in the space of the moving node's parent.
var origin := Vector2.ZERO

var _path: Animation
var _key_ticks := PackedInt32Array()

@onready var _mover: Node2D = get_parent()


func _ready() -> void:
	speed_scale = 0
	_path = get_animation(autoplay)
	if _path.track_get_path(0).get_subname(0) == &"offset":
		origin = _mover.position
	for key in _path.track_get_key_count(0):
		_key_ticks.append(_GhostlineFixed.to_ticks(_path.track_get_key_time(0, key)))


func show_tick(tick: int) -> void:
	seek(float(_time_at(tick)) / _GhostlineFixed.TICKS_PER_SECOND, true)


## Where a box that rests at the path's origin is on this tick.
func carry(box: _GhostlineBox, tick: int) -> _GhostlineBox:
	var time := _time_at(tick)
	var next := _key_ticks.bsearch(time, false)
	var key := maxi(next - 1, 0)
	next = mini(next, _key_ticks.size() - 1)
	var from: Vector2 = _path.track_get_key_value(0, key)
	var to: Vector2 = _path.track_get_key_value(0, next)
	var share := _share_after(key, time) if next != key else 0
	return box.moved(_between(from.x, to.x, share), _between(from.y, to.y, share))


func _time_at(tick: int) -> int:
	var length := maxi(_GhostlineFixed.to_ticks(_path.length), 1)
	var time := tick + phase_ticks
	match _path.loop_mode:
		Animation.LOOP_LINEAR:
			return time % length
		Animation.LOOP_PINGPONG:
			return length - absi(time % (2 * length) - length)
	return mini(time, length)


## The share of the way from a key to the next. A slow end mirrors a slow start, rounding and all.
func _share_after(key: int, time: int) -> int:
	var duration := _key_ticks[key + 1] - _key_ticks[key]
	var elapsed := time - _key_ticks[key]
	var progress := _GhostlineFixed.quotient(elapsed * _GhostlineFixed.ONE, duration)
	var transition := _path.track_get_key_transition(0, key)
	var share := ease(float(progress) / _GhostlineFixed.ONE, transition) * _GhostlineFixed.ONE
	return ceili(share) if transition < 1 else floori(share)


static func _between(from: float, to: float, share: int) -> int:
	return _GhostlineFixed.to_length(from) + roundi((to - from) * share)
