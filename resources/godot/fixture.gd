## Something that the hero can stand on or touch. Its child Shape has its rectangle. With a child
## Motion it follows a path.
extends Node2D

enum Role { PLATFORM, KILLZONE, EXIT, COIN, CHECKPOINT }

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineMotion := preload("motion.gd")

@export var role := Role.PLATFORM
## The area after an exit. With none, it is the area's next.
@export_file("*.tscn") var leads_to := ""
## An exit that leads to no area at all.
@export var ends_run := false

## Where it is on this tick, and where it was on the last.
var box: _GhostlineBox
var box_before: _GhostlineBox

var _rest: _GhostlineBox

@onready var _shape: CollisionShape2D = $Shape
@onready var _motion: _GhostlineMotion = get_node_or_null("Motion")


## Measures it from the area's origin.
func settle_in(area: Node2D) -> void:
	var anchor := (get_parent() as Node2D).to_global(_motion.origin) if moves() else global_position
	var origin := area.to_local(anchor)
	var rect := _shape.transform * _shape.shape.get_rect()
	var own := _GhostlineBox.new(
		_GhostlineFixed.to_length(rect.position.x),
		_GhostlineFixed.to_length(rect.position.y),
		_GhostlineFixed.to_length(rect.end.x),
		_GhostlineFixed.to_length(rect.end.y)
	)
	_rest = own.moved(_GhostlineFixed.to_length(origin.x), _GhostlineFixed.to_length(origin.y))
	box = _rest
	box_before = _rest


func moves() -> bool:
	return _motion != null


func is_solid() -> bool:
	return not _shape.one_way_collision


func move_to_tick(tick: int) -> void:
	box = _motion.carry(_rest, tick)
	box_before = _motion.carry(_rest, maxi(tick - 1, 0))
	_motion.show_tick(tick)


## A used coin is gone, a used checkpoint is lit, and a used exit is closed.
func show_used(is_used: bool) -> void:
	var art := get_node_or_null("Art") as AnimatedSprite2D
	if role == Role.COIN:
		visible = not is_used
	elif art and art.sprite_frames.has_animation(&"used"):
		art.play(&"used" if is_used else &"default")
