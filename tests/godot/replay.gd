## Steps the hero through `inputs` in an area, after painting the cells of `paint` if there are any.
extends RefCounted

const Area := preload("res://ghostline/scripts/area.gd")
const Fixture := preload("res://ghostline/scripts/fixture.gd")
const Hero := preload("res://ghostline/scripts/hero.gd")


func run(area: Area, job: Dictionary) -> Dictionary:
	var painted := _paint(area, job.get("paint", []))
	var hero: Hero = preload("res://ghostline/hero.tscn").instantiate()
	area.add_child(hero)
	hero.start(area, Vector2(job.start[0], job.start[1]))
	var movers := area.find_children("Motion", "AnimationPlayer", true, false)
	# An enemy is exported as a marker that moves, which the hero does not meet.
	movers = movers.filter(func(mover: Node) -> bool: return mover.get_parent() is Fixture)
	var ticks := []
	var drift := 0.0
	for buttons: int in job.inputs:
		hero.step(buttons)
		var art: AnimatedSprite2D = hero.get_node("Art")
		ticks.append([hero.body.x, hero.body.y, hero.moves.mode, art.animation, art.flip_h])
		for mover in movers:
			drift = maxf(drift, _drift_of(mover.get_parent(), area))
		if hero.fate != Hero.Fate.RUNNING:
			break
	return {"ticks": ticks, "fate": hero.fate, "drift": drift, "painted": painted}


## How far the AnimationPlayer has put a node from where the controller meets it.
func _drift_of(fixture: Fixture, area: Area) -> float:
	var met := fixture.box.in_pixels().get_center()
	return area.place_of(fixture.get_node("Shape")).distance_to(met)


## With Godot's own terrain brush. Returns the tile that it chose for each cell.
func _paint(area: Area, places: Array) -> Array:
	var cells: Array[Vector2i] = []
	for place: Array in places:
		cells.append(Vector2i(place[0], place[1]))
	var tiles := []
	if cells:
		var layer: TileMapLayer = area.get_node("Terrain")
		layer.set_cells_terrain_connect(cells, 0, 0)
		for cell in cells:
			tiles.append([layer.get_cell_atlas_coords(cell).x, layer.get_cell_atlas_coords(cell).y])
	return tiles
