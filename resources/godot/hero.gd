## The player. It moves by body.gd rather than by move_and_slide(), and is a physics body so that
## your own Area2D nodes notice it.
extends CharacterBody2D

## A coin, a checkpoint or an exit, on every tick of the contact.
signal touched(fixture: Fixture)

enum Fate { RUNNING, DIED, EXIT }

const Area := preload("area.gd")
const Body := preload("body.gd")
const DashSlide := preload("dash_slide.gd")
const Fixed := preload("fixed.gd")
const Fixture := preload("fixture.gd")
const Physics := preload("physics.gd")
const Touch := preload("touch.gd")

var fate := Fate.RUNNING
var body: Body
var moves: DashSlide
## The one that was reached.
var exit: Fixture

var _area: Area

@onready var _art: AnimatedSprite2D = $Art
@onready var _shape: CollisionShape2D = $Shape


## Begins a life, and the area's clock with it.
func start(area: Area, feet: Vector2) -> void:
	var physics := Physics.new(area.tuning)
	_area = area
	_area.tick = 0
	fate = Fate.RUNNING
	exit = null
	body = Body.new(feet, physics, area.obstacles)
	moves = DashSlide.new(body, physics, area.abilities, -1 if area.starts_facing_left else 1)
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
	var dies := box.top > Fixed.to_length(_area.bounds.end.y) or _met_deadly_cell(across, down)
	for trigger in _area.triggers.near(box.swept(-across, -down)):
		if not _met(trigger, across, down):
			continue
		if trigger.role == Fixture.Role.KILLZONE:
			dies = true
			continue
		if trigger.role == Fixture.Role.EXIT:
			exit = trigger
		touched.emit(trigger)
	if dies:
		kill()
	elif exit:
		fate = Fate.EXIT


func _met(trigger: Fixture, across: int, down: int) -> bool:
	return Touch.on_the_way(
		body.box(),
		across - (trigger.box.left - trigger.box_before.left),
		down - (trigger.box.top - trigger.box_before.top),
		trigger.box,
		trigger.role == Fixture.Role.KILLZONE
	)


func _met_deadly_cell(across: int, down: int) -> bool:
	var box := body.box()
	for layer in _area.obstacles.terrain:
		for cell in layer.deadly_cells(box.swept(-across, -down)):
			if Touch.on_the_way(box, across, down, cell, true):
				return true
	return false


func _show_state() -> void:
	global_position = _area.to_global(_in_pixels(body.x, body.y))
	velocity = _in_pixels(body.speed_x, body.speed_y) * Fixed.TICKS_PER_SECOND
	visible = fate != Fate.EXIT
	var size := Vector2(_area.tuning.body_width, Fixed.to_pixels(body.height()))
	(_shape.shape as RectangleShape2D).size = size
	_shape.position.y = -size.y / 2
	if fate != Fate.DIED:
		_art.flip_h = moves.looks_left()
		_art.play(moves.pose())


static func _in_pixels(x: int, y: int) -> Vector2:
	return Vector2(Fixed.to_pixels(x), Fixed.to_pixels(y))
