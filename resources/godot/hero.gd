## The player. It moves by life.gd rather than by move_and_slide(), and is a physics body so that
## your own Area2D nodes notice it.
extends CharacterBody2D

## A coin, a way out or a device, on every tick of the contact.
signal touched(fixture: _GhostlineFixture)

## As in life.gd.
enum Fate { RUNNING, DIED, EXIT }

const _GhostlineArea := preload("area.gd")
const _GhostlineBody := preload("body.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlineLife := preload("life.gd")
const _GhostlineMoveset := preload("moveset.gd")
const _GhostlineProgress := preload("progress.gd")

var life: _GhostlineLife
## A Fate.
var fate: int:
	get:
		return life.fate
var body: _GhostlineBody:
	get:
		return life.hero.body
var moves: _GhostlineMoveset:
	get:
		return life.hero
## The one that was reached. Null if the way out was an edge of the area.
var exit: _GhostlineFixture:
	get:
		return life.exit

var _area: _GhostlineArea

@onready var _art: AnimatedSprite2D = $Art
@onready var _shape: CollisionShape2D = $Shape


## Begins a life, and the area's clock with it.
func start(area: _GhostlineArea, feet: Vector2, progress := _GhostlineProgress.new()) -> void:
	_area = area
	life = _GhostlineLife.new(area, feet, progress)
	area.show_life(life.obstacles, progress.coins)
	show_state()


## One tick, with these buttons of controls.gd held. After a death or an exit only the clock runs.
func step(buttons: int) -> void:
	life.step(buttons)
	_area.tick = life.obstacles.tick
	for fixture in life.touched:
		if fixture.role == _GhostlineFixture.Role.COIN:
			fixture.show_used(true)
		touched.emit(fixture)
	show_state()


func kill() -> void:
	life.fate = _GhostlineLife.Fate.DIED
	show_state()


## Sets off a device as a touch would: a switch or a block that your own attack has hit, say.
func set_off(device: _GhostlineFixture) -> void:
	life.devices.set_off(device, moves)


func show_state() -> void:
	global_position = _area.to_global(_in_pixels(body.x, body.y))
	velocity = _in_pixels(body.speed_x, body.speed_y) * _GhostlineFixed.TICKS_PER_SECOND
	visible = fate != Fate.EXIT
	var size := _in_pixels(2 * body.half_width, body.height())
	(_shape.shape as RectangleShape2D).size = size
	_shape.position.y = -size.y / 2
	if fate != Fate.DIED:
		_art.flip_h = life.looks_left()
	var pose := life.pose()
	if pose == &"jump" and moves.has_double_jumped and _art.sprite_frames.has_animation(&"double_jump"):
		pose = &"double_jump"
	if not _art.sprite_frames.has_animation(pose):
		return
	# Playing one that has ended would start it again.
	if _art.animation != pose or _art.sprite_frames.get_animation_loop(pose):
		_art.play(pose)


static func _in_pixels(x: int, y: int) -> Vector2:
	return Vector2(_GhostlineFixed.to_pixels(x), _GhostlineFixed.to_pixels(y))
