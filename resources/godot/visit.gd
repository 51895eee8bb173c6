## One stay in an area: how the hero came, and its time, deaths and coins.
extends RefCounted

const _GhostlineProgress := preload("progress.gd")

## Its key among the game's rooms, and the path of its scene.
var room: String
var scene: String
## The id of the door or the opening that the hero came in by. Empty for the spawn.
var way_in := ""
## Where the hero starts again with no checkpoint, as a Vector2. Null for where it came in.
var start: Variant
var brought := _GhostlineProgress.new()

var title := ""
var coins_there := 0
var ticks := 0
var deaths := 0
var coins := []


## With no `key`, it is the area as it is met after an exit.
func _init(path: String, key := "") -> void:
	scene = path
	room = key if key else path.get_file()
