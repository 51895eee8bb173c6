## Moves its parent by the area's clock, so that every life meets it in the same place. Track 0 of
## the animation that plays automatically is the path. The controller works out positions from its
## keys, in integers, so editing the keys changes the game too.
extends AnimationPlayer

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")

## How far along the path it is when the area starts.
@export var phase_ticks := 0
## Off, it waits for a rider, a signal or your own code, which can set its `speed_scale` to 1.
@export var follows_clock := true
## What 32-bit floats leave out of each key's x and y, in 1/65536 px. With another number of keys,
## they are ignored.
@export var remainders := PackedInt32Array()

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


func repeats() -> bool:
	return _path.loop_mode != Animation.LOOP_NONE


## The ticks until the motion repeats or ends.
func cycle_ticks() -> int:
	return _length() * (2 if _path.loop_mode == Animation.LOOP_PINGPONG else 1)


## Here and below, `ticks` are counted from the path's own start.
func show_time(ticks: int) -> void:
	seek(float(_time_at(ticks)) / _GhostlineFixed.TICKS_PER_SECOND, true)


## Where a box is that rests at the path's origin.
func carry(box: _GhostlineBox, ticks: int) -> _GhostlineBox:
	var time := _time_at(ticks)
	var next := _key_ticks.bsearch(time, false)
	var key := maxi(next - 1, 0)
	next = mini(next, _key_ticks.size() - 1)
	var from: Vector2 = _path.track_get_key_value(0, key)
	var to: Vector2 = _path.track_get_key_value(0, next)
	var share := _share_after(key, time) if next != key else 0
	if remainders.size() == 2 * _key_ticks.size():
		box = box.moved(remainders[2 * key], remainders[2 * key + 1])
	return box.moved(_between(from.x, to.x, share), _between(from.y, to.y, share))


## Everywhere that such a box ever is.
func reach_of(box: _GhostlineBox) -> _GhostlineBox:
	var extent := Rect2()
	for key in _key_ticks.size():
		extent = extent.expand(_path.track_get_key_value(0, key))
	var own := _GhostlineBox.of_pixels(extent)
	return box.moved(own.left, own.top).joined(box.moved(own.right, own.bottom))


func _length() -> int:
	return maxi(_GhostlineFixed.to_ticks(_path.length), 1)


func _time_at(ticks: int) -> int:
	var length := _length()
	match _path.loop_mode:
		Animation.LOOP_LINEAR:
			return ticks % length
		Animation.LOOP_PINGPONG:
			return length - absi(ticks % (2 * length) - length)
	return mini(ticks, length)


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
