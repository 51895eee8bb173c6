## Things, and a quick way to those near one place.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")

const BUCKET_SIZE := 128 * _GhostlineFixed.ONE
const MOST_BUCKETS := 256

var _all := []
## Indices into _all, by bucket. Those that are huge count as being everywhere.
var _buckets := {}
var _everywhere: Array[int] = []


func add(thing: Object, box: _GhostlineBox) -> void:
	var index := _all.size()
	_all.append(thing)
	var buckets := box.cells(BUCKET_SIZE, BUCKET_SIZE)
	if buckets.get_area() > MOST_BUCKETS:
		_everywhere.append(index)
		return
	for row in range(buckets.position.y, buckets.end.y):
		for column in range(buckets.position.x, buckets.end.x):
			var indices: Array = _buckets.get_or_add(Vector2i(column, row), [])
			indices.append(index)


## All that touch the box and a few more, in the order in which they were added.
func near(box: _GhostlineBox) -> Array:
	var found := []
	if _all.is_empty():
		return found
	var indices := _everywhere.duplicate()
	var buckets := box.grown(1).cells(BUCKET_SIZE, BUCKET_SIZE)
	for row in range(buckets.position.y, buckets.end.y):
		for column in range(buckets.position.x, buckets.end.x):
			indices.append_array(_buckets.get(Vector2i(column, row), []))
	indices.sort()
	var last := -1
	for index: int in indices:
		if index != last and is_instance_valid(_all[index]):
			found.append(_all[index])
		last = index
	return found
