## One area of the game: its settings, and what the hero can meet in it.
extends "level.gd"

const _GhostlineBorders := preload("borders.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlineObstacles := preload("obstacles.gd")
const _GhostlineStage := preload("stage.gd")
const _GhostlineTerrain := preload("terrain.gd")
const _GhostlineTuning := preload("tuning.gd")

const GAME_SCENE := "res://ghostline/game.tscn"
const MOVESETS: Array[String] = ["dash_slide", "classic"]

@export var tuning: _GhostlineTuning
@export_enum("dash_slide", "classic") var moveset := "dash_slide"
@export_flags(
	"Jump:1",
	"Wall jump:2",
	"Dash:4",
	"Slide:8",
	"Double jump:16",
	"Drop through:8192",
	"Climb:32768"
)
var abilities := 15
## What the hero has at the least: pixels on top of its jump, and gold, red, blue and green keys.
@export var jump_height := 0
@export var keys := Vector4i.ZERO

@export_group("Edges")
@export var left_edge := _GhostlineBorders.Edge.OPEN
@export var right_edge := _GhostlineBorders.Edge.OPEN
@export var top_edge := _GhostlineBorders.Edge.OPEN
@export var bottom_edge := _GhostlineBorders.Edge.DEADLY
## Solid tiles that touch the top go on upwards, so nobody runs over the roof.
@export var extends_terrain := false
## Those that another room lies against, and how many pixels of that room this scene has.
@export_flags("Left", "Top", "Right", "Bottom") var shared_edges := 0
@export var next_door_margin := 0

var stage := _GhostlineStage.new()
var coins: Array[_GhostlineFixture] = []
var camera_zones: Array[_GhostlineFixture] = []

## Of the life that is shown.
var _obstacles: _GhostlineObstacles
## The fixtures that move, or come and go.
var _changing: Array[_GhostlineFixture] = []


func _ready() -> void:
	var edges: Array[int] = [left_edge, top_edge, right_edge, bottom_edge]
	stage.borders = _GhostlineBorders.new(
		bounds, edges, extends_terrain, shared_edges, next_door_margin
	)
	if extends_terrain and not shared_edges & (1 << SIDE_TOP):
		stage.endless_top = bounds.position.y
	_obstacles = _GhostlineObstacles.new(stage, tuning)
	super()
	if get_tree().current_scene == self:
		_start_game_here.call_deferred()


## Makes a fixture, a tile layer or a collider count. Call it for one that is added during play.
func adopt(node: Node) -> void:
	super(node)
	if node is _GhostlineFixture:
		_adopt_fixture(node as _GhostlineFixture)
	elif node is TileMapLayer:
		var layer := node as TileMapLayer
		if layer.tile_set and layer.tile_set.get_physics_layers_count() > 0:
			stage.add_layer(layer, place_of(layer))
	elif node is CollisionPolygon2D or node is CollisionShape2D:
		if node.get_parent().has_meta(&"collision") and not node.get(&"disabled"):
			var collider := node as Node2D
			var place := global_transform.affine_inverse() * collider.global_transform
			stage.add_collider(collider, place)


## Before it enters the tree: makes it the variant that a room of game.gd describes, without the
## fixtures whose addresses are `gone`.
func arrange(room: Dictionary, gone: Dictionary) -> void:
	var shifts: Dictionary = room.get("shifts", {})
	for node in find_children("*", "Node2D", true, false):
		if not is_instance_valid(node) or not (node.has_meta(&"id") or node is _GhostlineFixture):
			continue
		var id: String = node.get_meta(&"id", "")
		if id in room.get("absent", []) or _GhostlineFixture.address_in(self, node) in gone:
			node.free()
			continue
		if id in shifts:
			var anchor := node.get_parent() if node.get_parent().has_meta(&"path_of") else node
			(anchor as Node2D).position += shifts[id]
		if id in room.get("shut", []):
			(node as _GhostlineFixture).wall_up()


## The door or the opening with this id, or with none the first. Null if there is none.
func way_in(id: String) -> _GhostlineFixture:
	for arrival in find_children("Arrival", "Marker2D", true, false):
		if id.is_empty() or arrival.get_parent().get_meta(&"id", "") == id:
			return arrival.get_parent() as _GhostlineFixture
	return null


## Shows a life that has just begun, in which these coins are gone already.
func show_life(obstacles: _GhostlineObstacles, taken: Array) -> void:
	_show_blocks(true)
	_obstacles = obstacles
	for index in coins.size():
		if is_instance_valid(coins[index]):
			coins[index].show_used(coins[index] in taken)
	tick = obstacles.tick


## The hero meets fixtures in the order of their ids, and then those that have none and openings.
## Colliders come after the tile layers that they add cells to.
func _nodes_to_adopt() -> Array[Node]:
	var ranked := []
	for node in super():
		var rank := "0" if node is TileMapLayer else "2"
		if node is _GhostlineFixture and node.has_meta(&"id"):
			var is_opening := (node as _GhostlineFixture).role == _GhostlineFixture.Role.OPENING
			rank = "3" if is_opening else "1%16s" % node.get_meta(&"id")
		ranked.append([rank, ranked.size(), node])
	ranked.sort()
	var nodes: Array[Node] = []
	for entry: Array in ranked:
		nodes.append(entry[2])
	return nodes


func _show_tick() -> void:
	super()
	for index in _changing.size():
		if is_instance_valid(_changing[index]):
			_changing[index].show_state(tick, _obstacles.states)
	_show_blocks(false)


func _show_blocks(are_all_back: bool) -> void:
	for block: Variant in _obstacles.blocks:
		var is_gone := not are_all_back and _obstacles.has_crumbled(block)
		if block is Array:
			(instance_from_id(block[0]) as _GhostlineTerrain).show_crumbled(block[1], is_gone)


func _adopt_fixture(fixture: _GhostlineFixture) -> void:
	fixture.settle_in(self)
	stage.add_fixture(fixture)
	if fixture.moves() or fixture.is_device() or fixture.off_ticks > 0:
		_changing.append(fixture)
	if fixture.role == _GhostlineFixture.Role.COIN:
		coins.append(fixture)
	elif fixture.role == _GhostlineFixture.Role.CAMERA_ZONE:
		camera_zones.append(fixture)


## "Run Current Scene" on an area plays the game from there.
func _start_game_here() -> void:
	var game := (load(GAME_SCENE) as PackedScene).instantiate()
	game.set(&"first_area", scene_file_path)
	get_tree().root.add_child(game)
	get_tree().current_scene = game
	queue_free()
