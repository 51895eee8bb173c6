## A run through the areas: lives, exits, doors, openings, the timer and the results.
extends Node2D

## The area is in the tree and the hero stands in it: the time to bring custom entities to life.
signal area_entered(area: _GhostlineArea)
signal hero_died
signal run_finished

enum Phase { PLAYING, DYING, LEAVING, RESULTS }

const _GhostlineArea := preload("area.gd")
const _GhostlineBody := preload("body.gd")
const _GhostlineCamera := preload("camera.gd")
const _GhostlineControls := preload("controls.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlineHero := preload("hero.gd")
const _GhostlineHud := preload("hud.gd")
const _GhostlineLadders := preload("ladders.gd")
const _GhostlineLife := preload("life.gd")
const _GhostlineMoveset := preload("moveset.gd")
const _GhostlineProgress := preload("progress.gd")
const _GhostlineVisit := preload("visit.gd")

const DYING_TICKS := 16
const DOORS_CLOSE_TICK := 6
const LEAVING_TICKS := 24
const DOOR_TICKS := 10
## A place to start again must be safe for this long.
const SAFE_TICKS := 60

@export_file("*.tscn") var first_area := ""
@export var hero_scene: PackedScene
## Without these the HUD has Godot's font and plain plates.
@export var hud_font: Font
@export var hud_panel: StyleBox
## A scene in here is played in place of the exported area with the same file name.
@export_dir var own_areas := "res://areas"
## What the project's seed decided, for each room that is not just as its scene has it. A room has
## its "scene"; the ids of entities that are "absent", "shut" or have "shifts"; for each of its
## "doors" the room and the door behind it; the "arrivals" that differ from their markers; and its
## "place", if what is taken there stays gone.
@export_storage var rooms := {}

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
var _controls := _GhostlineControls.new()
## By place: the addresses of the coins, keys and locks that are gone from rooms that were left.
var _looted := {}
## Where a death puts a hero who has found no footing since walking in. Mostly null.
var _retreat: _GhostlineVisit
## What came of each place in this room that was tried as a footing.
var _tried_footings := {}

@onready var _camera: _GhostlineCamera = $Camera
@onready var _hud: _GhostlineHud = preload("hud.tscn").instantiate()


func _ready() -> void:
	Engine.physics_ticks_per_second = _GhostlineFixed.TICKS_PER_SECOND
	_GhostlineControls.add_missing_actions()
	add_child(_hud)
	_hud.restyle(hud_font, hud_panel)
	enter_area(first_area)


func _physics_process(_delta: float) -> void:
	var buttons := _read_buttons()
	var pressed := buttons & ~_last_buttons
	_last_buttons = buttons
	if pressed & _GhostlineControls.RESTART:
		restart()
	elif phase != Phase.RESULTS:
		_advance(buttons)
	if phase != Phase.RESULTS:
		_camera.follow(area.place_of(hero), _GhostlineControls.direction_of(buttons))
		_hud.show_run(visits, hero.life.devices.keys)


## At its spawn or, if it has none, at its first door or opening. The hero keeps what it has.
func enter_area(path: String) -> void:
	var visit := _GhostlineVisit.new(path)
	if hero:
		visit.brought = _take_along()
	_enter(visit, true)


## Starts the area again, with the timer still running. From the results, it starts a new run.
func restart() -> void:
	if phase == Phase.RESULTS:
		visits.clear()
		_looted.clear()
		_enter(_GhostlineVisit.new(first_area), true)
	elif _retreat:
		_respawn()
	else:
		_enter(visits.pop_back() as _GhostlineVisit, true)


func _read_buttons() -> int:
	if hero == null:
		return _controls.read(0, 0)
	var climb := _GhostlineLadders.buttons_at(hero.body)
	if hero.moves.always_uses_up_and_down():
		climb = _GhostlineControls.UP | _GhostlineControls.DOWN
	var drops := hero.moves.has(_GhostlineMoveset.Ability.DROP_THROUGH)
	return _controls.read(climb, _GhostlineControls.DOWN if drops else 0)


func _room_of(visit: _GhostlineVisit) -> Dictionary:
	return rooms.get(visit.room, {})


func _gone_from(visit: _GhostlineVisit) -> Dictionary:
	return _looted.get_or_add(_room_of(visit).get("place", visit.room), {})


## `let_in` puts a hero who walks in from next door in place of the one at rest.
func _enter(visit: _GhostlineVisit, takes_any_way := false, let_in := Callable()) -> void:
	if area:
		remove_child(area)
		area.queue_free()
		hero = null
	_retreat = null
	_tried_footings.clear()
	var own := own_areas.path_join(visit.scene.get_file())
	area = (load(own if ResourceLoader.exists(own) else visit.scene) as PackedScene).instantiate()
	area.arrange(_room_of(visit), _gone_from(visit))
	add_child(area)
	area.set_physics_process(false)
	if area.moveset not in _GhostlineArea.MOVESETS:
		_finish('Stopped: the area "%s" needs the %s moveset' % [area.title, area.moveset])
		return
	if visit.way_in or (takes_any_way and not area.has_node(area.spawn)):
		_move_spawn(visit, area.way_in(visit.way_in))
	if not area.has_node(area.spawn):
		_finish('Stopped: the area "%s" has no spawn' % area.title)
		return
	visit.title = area.title
	visit.coins_there = area.coins.size()
	visits.append(visit)
	hero = hero_scene.instantiate()
	area.get_node("Entities").add_child(hero)
	_begin_life(visit.brought)
	if let_in.is_valid():
		let_in.call()
	area_entered.emit(area)


func _move_spawn(visit: _GhostlineVisit, way: _GhostlineFixture) -> void:
	if way == null:
		return
	var arrival: Marker2D = way.get_node("Arrival")
	var arrivals: Dictionary = _room_of(visit).get("arrivals", {})
	if visit.way_in in arrivals:
		arrival.global_position = area.to_global(arrivals[visit.way_in])
	area.spawn = area.get_path_to(arrival)
	area.starts_facing_left = way.direction == Vector2i.RIGHT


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
	var before := area.place_of(hero)
	hero.step(buttons)
	visits[-1].ticks += 1
	if hero.life.has_teleported:
		_camera.shift(area.place_of(hero) - before)
	if hero.fate == _GhostlineHero.Fate.DIED:
		visits[-1].deaths += 1
		phase = Phase.DYING
		hero_died.emit()
	elif hero.fate == _GhostlineHero.Fate.RUNNING:
		_note_footing()
	elif _has_reached(_GhostlineFixture.Role.OPENING):
		_cross(hero.exit)
	else:
		phase = Phase.LEAVING


func _has_reached(role: _GhostlineFixture.Role) -> bool:
	return hero.exit != null and hero.exit.role == role


## A moment at half speed, with the timer running.
func _die() -> void:
	visits[-1].ticks += 1
	if _phase_ticks == DYING_TICKS:
		_respawn()
	elif _phase_ticks % 2 == 0:
		hero.step(0)


func _respawn() -> void:
	var progress := hero.life.progress
	if _retreat and progress.checkpoint == null:
		_retreat.brought = _GhostlineLife.copy_of(progress)
		_enter(_retreat, true)
	else:
		_begin_life(_GhostlineLife.copy_of(progress, hero.life.saved))


func _leave() -> void:
	hero.step(0)
	var way := hero.exit
	if _has_reached(_GhostlineFixture.Role.DOOR):
		if _phase_ticks >= DOOR_TICKS:
			_go_through_door(way)
		return
	if _phase_ticks >= DOORS_CLOSE_TICK and way:
		way.show_used(true)
	if _phase_ticks < LEAVING_TICKS:
		return
	var next := way.leads_to if way and way.leads_to else area.next_area
	if next and not (way and way.ends_run):
		_go_on(_GhostlineVisit.new(next), "")
	else:
		_finish("Run complete")


func _go_through_door(door: _GhostlineFixture) -> void:
	var doors: Dictionary = _room_of(visits[-1]).get("doors", {})
	var behind: Array = doors.get(door.get_meta(&"id", ""), [])
	if door.leads_to:
		_go_on(_GhostlineVisit.new(door.leads_to), "")
	elif behind:
		_go_on(_GhostlineVisit.new(rooms[behind[0]].scene, behind[0]), behind[1])
	else:
		_finish("Stopped: no room is behind that door")


## The hero walks into the next room as it is.
func _cross(opening: _GhostlineFixture) -> void:
	var last := _retreat
	if last == null or hero.life.progress.checkpoint:
		last = _GhostlineVisit.new(visits[-1].scene, visits[-1].room)
		last.way_in = visits[-1].way_in
		last.start = _restart_place(hero.life.progress)
	var entrant := hero.moves
	var id: String = opening.get_meta(&"id")
	var let_in := func() -> void:
		var way_in := area.way_in(id)
		hero.life.let_in(entrant, opening.shift, -way_in.direction if way_in else Vector2i.ZERO)
		hero.show_state()
		_camera.cut_to(area, area.place_of(hero))
		if way_in == null or not way_in.can_restart:
			_retreat = last
	_go_on(_GhostlineVisit.new(opening.leads_to), id, let_in)


func _go_on(visit: _GhostlineVisit, way_in: String, let_in := Callable()) -> void:
	visit.way_in = way_in
	visit.brought = _take_along()
	_enter(visit, false, let_in)


## What the hero leaves the area with. Keys and locks that it used are gone from there.
func _take_along() -> _GhostlineProgress:
	var life := hero.life
	var gone := _gone_from(visits[-1])
	for device: _GhostlineFixture in life.devices.lasting():
		if device.role in [_GhostlineFixture.Role.KEY, _GhostlineFixture.Role.LOCK]:
			gone[device.address] = true
	for coin: Variant in life.progress.coins if _room_of(visits[-1]).has("place") else []:
		if is_instance_valid(coin):
			gone[coin.address] = true
	var carried := _GhostlineLife.copy_of(life.progress)
	carried.keys = life.devices.keys.duplicate()
	return carried


## The first floor that stays put, and is there when the room begins again, ends a retreat.
func _note_footing() -> void:
	var body := hero.body
	if _retreat == null or not body.on_floor:
		return
	var feet := Vector2(body.x >> 16, body.y >> 16)
	if feet not in _tried_footings:
		_tried_footings[feet] = _place_after_waiting(feet)
	var later: _GhostlineBody = _tried_footings[feet]
	var near := 2 * _GhostlineFixed.ONE - 1
	if later and _GhostlineFixed.is_within(later.x - body.x, later.y - body.y, near):
		visits[-1].start = feet
		_retreat = null


## The body of a hero who starts there and does nothing. Null if it dies or is carried off.
func _place_after_waiting(feet: Vector2) -> _GhostlineBody:
	var trial := _GhostlineLife.new(area, feet, visits[-1].brought)
	var body := trial.hero.body
	var start := body.box()
	if body.is_in_solid():
		return null
	for tick in SAFE_TICKS:
		trial.step(0)
		if trial.fate != _GhostlineLife.Fate.RUNNING or not start.grown(1).overlaps(body.box()):
			return null
	return body


func _restart_place(progress: _GhostlineProgress) -> Vector2:
	if progress.checkpoint:
		var box := progress.checkpoint.rest
		return Vector2(box.centre_x() >> 16, box.bottom >> 16)
	if visits[-1].start != null:
		return visits[-1].start
	return area.place_of(area.get_node(area.spawn) as Node2D)


func _begin_life(progress: _GhostlineProgress) -> void:
	hero.start(area, _restart_place(progress), progress)
	visits[-1].coins = hero.life.progress.coins
	_camera.cut_to(area, area.place_of(hero))
	phase = Phase.PLAYING
	_hud.hide_results()


func _finish(headline: String) -> void:
	phase = Phase.RESULTS
	_hud.show_results(headline, visits)
	run_finished.emit()
