## A run through the areas: lives, exits, the timer and the results.
extends Node2D

## The area is in the tree and the hero stands in it: the time to bring custom entities to life.
signal area_entered(area: _GhostlineArea)
signal hero_died
signal run_finished

enum Phase { PLAYING, DYING, LEAVING, RESULTS }

const _GhostlineArea := preload("area.gd")
const _GhostlineCamera := preload("camera.gd")
const _GhostlineControls := preload("controls.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineHero := preload("hero.gd")
const _GhostlineHud := preload("hud.gd")
const _GhostlineVisit := preload("visit.gd")

const DYING_TICKS := 16
const DOORS_CLOSE_TICK := 6
const LEAVING_TICKS := 24

@export_file("*.tscn") var first_area := ""
@export var hero_scene: PackedScene
## A scene in here is played in place of the exported area with the same file name.
@export_dir var own_areas := "res://areas"

var phase := Phase.PLAYING:
	set(next):
		phase = next
		_phase_ticks = 0
var area: _GhostlineArea
var hero: _GhostlineHero
## One for each area entered so far.
var visits: Array[_GhostlineVisit] = []

var _phase_ticks := 0
var _last_buttons := 0
## Buttons that were already down when this life began, and do nothing until they are let go.
var _stale := 0

@onready var _camera: _GhostlineCamera = $Camera
@onready var _hud: _GhostlineHud = preload("hud.tscn").instantiate()


func _ready() -> void:
	Engine.physics_ticks_per_second = _GhostlineFixed.TICKS_PER_SECOND
	_GhostlineControls.add_missing_actions()
	add_child(_hud)
	enter_area(first_area)


func _physics_process(_delta: float) -> void:
	var buttons := _GhostlineControls.read()
	var pressed := buttons & ~_last_buttons
	_last_buttons = buttons
	if pressed & _GhostlineControls.RESTART:
		restart()
	elif phase != Phase.RESULTS:
		_advance(buttons)
	if phase != Phase.RESULTS:
		_camera.follow(area.place_of(hero), _GhostlineControls.direction_of(buttons))
		_hud.show_run(visits)


func enter_area(path: String) -> void:
	if area:
		remove_child(area)
		area.queue_free()
		hero = null
	var own := own_areas.path_join(path.get_file())
	area = (load(own if ResourceLoader.exists(own) else path) as PackedScene).instantiate()
	add_child(area)
	area.set_physics_process(false)
	if not area.has_node(area.spawn):
		_finish('Stopped: the area "%s" has no spawn' % area.title)
		return
	visits.append(_GhostlineVisit.new(area.title, area.coin_count))
	hero = hero_scene.instantiate()
	hero.touched.connect(visits[-1].touch)
	area.get_node("Entities").add_child(hero)
	_begin_life()
	area_entered.emit(area)


## Starts the area again, with the timer still running. From the results, it starts a new run.
func restart() -> void:
	if phase == Phase.RESULTS:
		visits.clear()
		enter_area(first_area)
		return
	var given_up: _GhostlineVisit = visits.pop_back()
	enter_area(area.scene_file_path)
	visits[-1].ticks = given_up.ticks
	visits[-1].deaths = given_up.deaths


func _advance(buttons: int) -> void:
	_phase_ticks += 1
	if phase == Phase.PLAYING:
		_stale &= buttons
		_play(buttons & ~_stale)
		return
	var moves := _GhostlineControls.JUMP | _GhostlineControls.DASH | _GhostlineControls.SLIDE
	_stale = buttons & moves
	if phase == Phase.DYING:
		_die()
	else:
		_leave()


func _play(buttons: int) -> void:
	hero.step(buttons)
	visits[-1].end_tick()
	if hero.fate == _GhostlineHero.Fate.DIED:
		visits[-1].deaths += 1
		phase = Phase.DYING
		hero_died.emit()
	elif hero.fate == _GhostlineHero.Fate.EXIT:
		phase = Phase.LEAVING


## A moment at half speed, with the timer running.
func _die() -> void:
	visits[-1].end_tick()
	if _phase_ticks == DYING_TICKS:
		_begin_life()
	elif _phase_ticks % 2 == 0:
		area.tick += 1


func _leave() -> void:
	area.tick += 1
	if _phase_ticks == DOORS_CLOSE_TICK and hero.exit:
		hero.exit.show_used(true)
	if _phase_ticks < LEAVING_TICKS:
		return
	var next := hero.exit.leads_to if hero.exit and hero.exit.leads_to else area.next_area
	if next and not (hero.exit and hero.exit.ends_run):
		enter_area(next)
	else:
		_finish("Run complete")


func _begin_life() -> void:
	var visit := visits[-1]
	var start: Node2D = visit.checkpoint if visit.checkpoint else area.get_node(area.spawn)
	visit.put_back_coins()
	hero.start(area, area.place_of(start))
	_camera.cut_to(area, area.place_of(hero))
	phase = Phase.PLAYING
	_hud.hide_results()


func _finish(headline: String) -> void:
	phase = Phase.RESULTS
	_hud.show_results(headline, visits)
	run_finished.emit()
