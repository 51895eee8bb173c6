## An area as scenery: its clock, which moves what has a path, and its parallax. It serves any
## camera and any hero.
extends Node2D

const _GhostlineMotion := preload("motion.gd")

@export var title := ""
## The camera stays inside.
@export var bounds := Rect2i()
## Where the feet start.
@export_node_path("Marker2D", "Node2D") var spawn: NodePath
@export var starts_facing_left := false
## Where exits lead unless they name an area. With none, they end the run.
@export_file("*.tscn") var next_area := ""

## In sixtieths of a second. Setting it puts everything that follows a path in its place.
var tick := 0:
	set(value):
		tick = value
		_show_tick()

var _part_of_tick := 0.0
var _motions: Array[_GhostlineMotion] = []
var _parallax_layers: Array[Parallax2D] = []
## Where layers rest that have parallax by their metadata "scroll_scale", with no Parallax2D.
var _drifting_layers := {}


func _ready() -> void:
	for node in _nodes_to_adopt():
		adopt(node)
	tick = 0


## Ghostline's own game stops this, and sets the tick itself.
func _physics_process(delta: float) -> void:
	_part_of_tick += delta * 60
	var whole := roundi(_part_of_tick)
	_part_of_tick -= whole
	tick += whole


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


## Makes a node count. Call it for one that is added during play.
func adopt(node: Node) -> void:
	if node is Node2D and node.has_meta(&"scroll_scale"):
		_drifting_layers[node] = (node as Node2D).position
	if node is _GhostlineMotion:
		_motions.append(node)
	elif node is Parallax2D and (node as Parallax2D).ignore_camera_scroll:
		_parallax_layers.append(node)


func place_of(node: Node2D) -> Vector2:
	return to_local(node.global_position)


func _nodes_to_adopt() -> Array[Node]:
	return find_children("*", "", true, false)


func _show_tick() -> void:
	for motion in _motions:
		if is_instance_valid(motion) and motion.follows_clock:
			motion.show_time(tick + motion.phase_ticks)
