## One area: its settings, its clock, and what the hero can meet in it.
extends Node2D

const _GhostlineBorders := preload("borders.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlineFixtures := preload("fixtures.gd")
const _GhostlineObstacles := preload("obstacles.gd")
const _GhostlineTerrain := preload("terrain.gd")
const _GhostlineTuning := preload("tuning.gd")

const GAME_SCENE := "res://ghostline/game.tscn"

@export var title := ""
## The camera stays inside.
@export var bounds := Rect2i()
@export var tuning: _GhostlineTuning
@export_flags("Jump", "Wall jump", "Dash", "Slide") var abilities := 15
## Where the feet start.
@export_node_path("Marker2D") var spawn: NodePath
@export var starts_facing_left := false
## Where exits lead unless they name an area. With none, they end the run.
@export_file("*.tscn") var next_area := ""

@export_group("Edges")
@export var left_edge := _GhostlineBorders.Edge.OPEN
@export var right_edge := _GhostlineBorders.Edge.OPEN
@export var top_edge := _GhostlineBorders.Edge.OPEN
@export var bottom_edge := _GhostlineBorders.Edge.DEADLY
## Solid tiles that touch the top go on upwards, so nobody runs over the roof.
@export var extends_terrain := false

var obstacles := _GhostlineObstacles.new()
## Killzones, exits, coins and checkpoints.
var triggers := _GhostlineFixtures.new()
var coin_count := 0

## Setting it puts everything that follows a path in its place.
var tick := 0:
	set(value):
		tick = value
		for mover in _movers:
			if is_instance_valid(mover):
				mover.move_to_tick(tick)

var _movers: Array[_GhostlineFixture] = []
var _parallax_layers: Array[Parallax2D] = []
## Where layers rest that have parallax by their metadata "scroll_scale", with no Parallax2D.
var _drifting_layers := {}


func _ready() -> void:
	var edges: Array[int] = [left_edge, top_edge, right_edge, bottom_edge]
	obstacles.borders = _GhostlineBorders.new(bounds, edges, extends_terrain)
	for node in find_children("*", "", true, false):
		adopt(node)
	tick = 0
	if get_tree().current_scene == self:
		_start_game_here.call_deferred()


## A game stops this, and sets the tick itself.
func _physics_process(_delta: float) -> void:
	tick += 1


## Parallax is measured from the area's bottom left corner, whatever the zoom.
func _process(_delta: float) -> void:
	var view := get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()
	var seen := view.intersection(bounds)
	var travel := Vector2(seen.position.x - bounds.position.x, seen.end.y - bounds.end.y)
	if not seen.has_area():
		return
	for layer in _parallax_layers:
		if is_instance_valid(layer):
			layer.screen_offset = travel
	for layer: Variant in _drifting_layers:
		if is_instance_valid(layer):
			var lag: Vector2 = travel * (Vector2.ONE - layer.get_meta(&"scroll_scale"))
			layer.position = _drifting_layers[layer] + lag


## Makes a fixture or a tile layer count. Call it for one that is added during play.
func adopt(node: Node) -> void:
	if node is Node2D and node.has_meta(&"scroll_scale"):
		_drifting_layers[node] = (node as Node2D).position
	if node is _GhostlineFixture:
		_adopt_fixture(node as _GhostlineFixture)
	elif node is TileMapLayer:
		_adopt_layer(node as TileMapLayer)
	elif node is Parallax2D and (node as Parallax2D).ignore_camera_scroll:
		_parallax_layers.append(node)


func place_of(node: Node2D) -> Vector2:
	return to_local(node.global_position)


func _adopt_fixture(fixture: _GhostlineFixture) -> void:
	fixture.settle_in(self)
	var is_platform := fixture.role == _GhostlineFixture.Role.PLATFORM
	var group := obstacles.platforms if is_platform else triggers
	group.add(fixture)
	if fixture.moves():
		_movers.append(fixture)
	if fixture.role == _GhostlineFixture.Role.COIN:
		coin_count += 1


func _adopt_layer(layer: TileMapLayer) -> void:
	if layer.tile_set and layer.tile_set.get_physics_layers_count() > 0:
		var terrain := _GhostlineTerrain.new(layer, place_of(layer))
		if extends_terrain:
			terrain.extend_upwards_from(bounds.position.y)
		obstacles.terrain.append(terrain)


## "Run Current Scene" on an area plays the game from there.
func _start_game_here() -> void:
	var game := (load(GAME_SCENE) as PackedScene).instantiate()
	game.set(&"first_area", scene_file_path)
	get_tree().root.add_child(game)
	get_tree().current_scene = game
	queue_free()
