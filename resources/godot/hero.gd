## The player. It moves by body.gd rather than by move_and_slide(), and is a physics body so that
## your own Area2D nodes notice it.
extends CharacterBody2D

## A coin, a checkpoint or an exit, on every tick of the contact.
signal touched(fixture: _GhostlineFixture)

enum Fate { RUNNING, DIED, EXIT }

const _GhostlineArea := preload("area.gd")
const _GhostlineBody := preload("body.gd")
const _GhostlineDashSlide := preload("dash_slide.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlinePhysics := preload("physics.gd")
const _GhostlineTouch := preload("touch.gd")

var fate := Fate.RUNNING
var body: _GhostlineBody
var moves: _GhostlineDashSlide
## The one that was reached. Null if the way out was an edge of the area.
var exit: _GhostlineFixture

var _area: _GhostlineArea

@onready var _art: AnimatedSprite2D = $Art
@onready var _shape: CollisionShape2D = $Shape


## Begins a life, and the area's clock with it.
func start(area: _GhostlineArea, feet: Vector2) -> void:
	var physics := _GhostlinePhysics.new(area.tuning)
	_area = area
	_area.tick = 0
	fate = Fate.RUNNING
	exit = null
	body = _GhostlineBody.new(feet, physics, area.obstacles)
	var facing := -1 if area.starts_facing_left else 1
	moves = _GhostlineDashSlide.new(body, physics, area.abilities, facing)
	_show_state()


## One tick, with these buttons of controls.gd held. After a death or an exit only the clock runs.
func step(buttons: int) -> void:
	_area.tick += 1
	if fate != Fate.RUNNING:
		return
	var from_x := body.x
	var from_y := body.y
	if body.yield_to_platforms():
		moves.advance(buttons)
		_meet_triggers(body.x - from_x, body.y - from_y)
	else:
		kill()
	_show_state()


func kill() -> void:
	fate = Fate.DIED
	_art.play(&"death")


func _meet_triggers(across: int, down: int) -> void:
	var box := body.box()
	var dies := _area.obstacles.borders.kills(box) or _met_deadly_cell(across, down)
	for trigger in _area.triggers.near(box.swept(-across, -down)):
		if not _met(trigger, across, down):
			continue
		if trigger.role == _GhostlineFixture.Role.KILLZONE:
			dies = true
			continue
		if trigger.role == _GhostlineFixture.Role.EXIT:
			exit = trigger
		touched.emit(trigger)
	if dies:
		kill()
	elif _met_exit_edge(across, down):
		exit = null
		fate = Fate.EXIT
	elif exit:
		fate = Fate.EXIT


func _met(trigger: _GhostlineFixture, across: int, down: int) -> bool:
	return _GhostlineTouch.on_the_way(
		body.box(),
		across - (trigger.box.left - trigger.box_before.left),
		down - (trigger.box.top - trigger.box_before.top),
		trigger.box,
		trigger.role == _GhostlineFixture.Role.KILLZONE
	)


func _met_exit_edge(across: int, down: int) -> bool:
	for strip in _area.obstacles.borders.exits:
		if _GhostlineTouch.on_the_way(body.box(), across, down, strip, false):
			return true
	return false


func _met_deadly_cell(across: int, down: int) -> bool:
	var box := body.box()
	for layer in _area.obstacles.terrain:
		for cell in layer.deadly_cells(box.swept(-across, -down)):
			if _GhostlineTouch.on_the_way(box, across, down, cell, true):
				return true
	return false


func _show_state() -> void:
	global_position = _area.to_global(_in_pixels(body.x, body.y))
	velocity = _in_pixels(body.speed_x, body.speed_y) * _GhostlineFixed.TICKS_PER_SECOND
	visible = fate != Fate.EXIT
	var size := Vector2(_area.tuning.body_width, _GhostlineFixed.to_pixels(body.height()))
	(_shape.shape as RectangleShape2D).size = size
	_shape.position.y = -size.y / 2
	if fate != Fate.DIED:
		_art.flip_h = moves.looks_left()
		_art.play(moves.pose())


static func _in_pixels(x: int, y: int) -> Vector2:
	return Vector2(_GhostlineFixed.to_pixels(x), _GhostlineFixed.to_pixels(y))
