## The pieces of terrain within reach of a body that slides, gathered once for all of its sweeps.
## Places are measured from where the middle of the body is then.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineFixture := preload("fixture.gd")
const _GhostlineNormals := preload("normals.gd")
const _GhostlineObstacles := preload("obstacles.gd")
const _GhostlineOutline := preload("outline.gd")
const _GhostlinePiece := preload("piece.gd")
const _GhostlineSweep := preload("sweep.gd")
const _GhostlineTerrain := preload("terrain.gd")

const MOST_FACES := 16

var outline: _GhostlineOutline
var pieces: Array[_GhostlinePiece] = []

var _body: _GhostlineBox


## For a body that goes no further than `reach`. `left_out` is a platform.
func _init(
	obstacles: _GhostlineObstacles,
	its_outline: _GhostlineOutline,
	body: _GhostlineBox,
	reach: int,
	left_out: _GhostlineFixture = null
) -> void:
	outline = its_outline
	_body = body
	var region := body.grown(reach + 2 * _GhostlineFixed.TOUCHING)
	for grid in obstacles.stage.terrain:
		_add_cells(grid, region)
	_add_walls(obstacles.stage.borders.walls, region)
	for platform in obstacles.platforms_near(region):
		var slab := obstacles.now(platform)
		var bottom := slab.bottom if platform.is_solid() else slab.top
		var met := _GhostlineBox.new(slab.left, slab.top, slab.right, bottom)
		if platform != left_out and met.overlaps(region):
			_add(slab, not platform.is_solid()).moves = platform.moves()
	for face in obstacles.faces_in(region):
		_add(face.bounds).take_after(face)


## Goes until it touches something.
func sweep(centre: Vector2i, motion: Vector2i, meets_floors := true) -> _GhostlineSweep:
	var whole := _GhostlineNormals.WHOLE_WAY
	var first := _GhostlineSweep.new(motion)
	for piece in pieces:
		var part := piece.impact(centre, motion) if meets_floors or not piece.is_one_way else whole
		var normal := piece.normal
		if part < whole and (not piece.is_one_way or normal.y < 0):
			if piece.holds(centre, motion, _GhostlineFixed.TOUCHING):
				first.offer(whole - part, normal)
	first.travel = _GhostlineNormals.part_of(motion, whole - first.rank)
	return first


## Zero if it is in none.
func depth_in_solid(centre: Vector2i) -> int:
	var depth := 0
	for piece in pieces:
		if not piece.is_one_way:
			depth = maxi(depth, -piece.gap_at(centre))
	return depth


# These three return how far the body gets.


## Keeps its speed across, and is led up floors and down under ceilings.
func lead_across(start: Vector2i, distance: int) -> Vector2i:
	var centre := start
	var motion := Vector2i(distance, 0)
	for face in MOST_FACES:
		if motion.x == 0:
			break
		var swept := sweep(centre, motion)
		centre += swept.travel
		if not swept.normal or outline.wall_side(swept.normal) != 0:
			break
		motion.x -= swept.travel.x
		# A little away from the face, so that rounding does not lead it back in.
		var rise := _GhostlineFixed.quotient(-motion.x * swept.normal.x, swept.normal.y)
		motion.y = rise + 4 * signi(swept.normal.y)
	return centre - start


## The same, but it takes steps, and stays on a floor that goes down.
func walk(distance: int) -> Vector2i:
	var moved := lead_across(Vector2i.ZERO, distance)
	if moved.x != distance and outline.step_height > 0:
		moved += step_up(moved, distance - moved.x)
	var depth := maxi(-moved.y, 0) + _GhostlineFixed.steepest_rise(absi(moved.x))
	var down := sweep(moved, Vector2i(0, depth + outline.step_height + _GhostlineFixed.TOUCHING))
	return moved + down.travel if outline.is_floor(down.normal) else moved


## By going up a step first. Nowhere, if there is no floor up there.
func step_up(centre: Vector2i, distance: int) -> Vector2i:
	var radius := outline.radius
	var highest := outline.step_height + _GhostlineFixed.TOUCHING
	var rise := sweep(centre, Vector2i(0, -highest)).travel
	# A round body comes down on the step's corner, so it looks further on for the floor.
	var ahead := _over(centre, rise, distance + signi(distance) * radius)
	var height := -ahead.travel.y + radius + _GhostlineNormals.times(ahead.normal, radius).y
	if not outline.is_floor(ahead.normal) or (radius > 0 and height > highest):
		return Vector2i.ZERO
	if absi(ahead.travel.x) < absi(distance) or ahead.travel.y >= 0:
		return Vector2i.ZERO
	return _over(centre, rise, distance).travel


func _over(centre: Vector2i, rise: Vector2i, across: int) -> _GhostlineSweep:
	var there := rise + sweep(centre + rise, Vector2i(across, 0)).travel
	var down := sweep(centre + there, Vector2i(0, _GhostlineFixed.TOUCHING - rise.y))
	down.travel += there
	return down


func _add(box: _GhostlineBox, is_one_way := false) -> _GhostlinePiece:
	pieces.append(_GhostlinePiece.new(outline, _body, box, is_one_way))
	return pieces[-1]


## Like cells side by side make one piece.
func _add_cells(grid: _GhostlineTerrain, region: _GhostlineBox) -> void:
	var cells := grid.cells_under(region)
	for row in range(cells.position.y, cells.end.y):
		var run: _GhostlinePiece = null
		for column in range(cells.position.x, cells.end.x):
			var cell := Vector2i(column, row)
			var surface := grid.at(cell)
			if not grid.has_top(cell):
				run = null
			elif run and run.is_one_way != surface.is_solid() and run.finish == surface.finish:
				var box := grid.box_of(cell)
				run.bounds = run.bounds.swept(box.right - box.left, 0)
			else:
				run = _add(grid.box_of(cell), not surface.is_solid())
				run.finish = surface.finish


func _add_walls(walls: _GhostlineBox, region: _GhostlineBox) -> void:
	var around := region.grown(_GhostlineFixed.ONE)
	if region.left < walls.left:
		_add(_GhostlineBox.new(around.left, around.top, walls.left, around.bottom))
	if region.right > walls.right:
		_add(_GhostlineBox.new(walls.right, around.top, around.right, around.bottom))
	if region.top < walls.top:
		_add(_GhostlineBox.new(around.left, around.top, around.right, walls.top))
	if region.bottom > walls.bottom:
		_add(_GhostlineBox.new(around.left, walls.bottom, around.right, around.bottom))
