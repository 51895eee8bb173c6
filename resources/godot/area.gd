## One area: its settings, its clock, and what the hero can meet in it.
extends Node2D

const Fixture := preload("fixture.gd")
const Fixtures := preload("fixtures.gd")
const Obstacles := preload("obstacles.gd")
const Terrain := preload("terrain.gd")
const Tuning := preload("tuning.gd")

const GAME_SCENE := "res://ghostline/game.tscn"

@export var title := ""
## The camera stays inside, and falling out of the bottom kills.
@export var bounds := Rect2i()
@export var tuning: Tuning
@export_flags("Jump", "Wall jump", "Dash", "Slide") var abilities := 15
## Where the feet start.
@export_node_path("Marker2D") var spawn: NodePath
@export var starts_facing_left := false
## Where exits lead unless they name an area. With none, they end the run.
@export_file("*.tscn") var next_area := ""

var obstacles := Obstacles.new()
## Killzones, exits, coins and checkpoints.
var triggers := Fixtures.new()
var coin_count := 0

## Setting it puts everything that follows a path in its place.
var tick := 0:
	set(value):
		tick = value
		for mover in _movers:
			if is_instance_valid(mover):
				mover.move_to_tick(tick)

var _movers: Array[Fixture] = []
var _parallax_layers: Array[Parallax2D] = []


func _ready() -> void:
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
	for layer in _parallax_layers:
		if is_instance_valid(layer) and seen.has_area():
			layer.screen_offset = travel


## Makes a fixture or a tile layer count. Call it for one that is added during play.
func adopt(node: Node) -> void:
	if node is Fixture:
		_adopt_fixture(node as Fixture)
	elif node is TileMapLayer:
		_adopt_layer(node as TileMapLayer)
	elif node is Parallax2D and (node as Parallax2D).ignore_camera_scroll:
		_parallax_layers.append(node)


func place_of(node: Node2D) -> Vector2:
	return to_local(node.global_position)


func _adopt_fixture(fixture: Fixture) -> void:
	fixture.settle_in(self)
	var group := obstacles.platforms if fixture.role == Fixture.Role.PLATFORM else triggers
	group.add(fixture)
	if fixture.moves():
		_movers.append(fixture)
	if fixture.role == Fixture.Role.COIN:
		coin_count += 1


func _adopt_layer(layer: TileMapLayer) -> void:
	if layer.tile_set and layer.tile_set.get_physics_layers_count() > 0:
		obstacles.terrain.append(Terrain.new(layer, place_of(layer)))


## "Run Current Scene" on an area plays the game from there.
func _start_game_here() -> void:
	var game := (load(GAME_SCENE) as PackedScene).instantiate()
	game.set(&"first_area", scene_file_path)
	get_tree().root.add_child(game)
	get_tree().current_scene = game
	queue_free()
