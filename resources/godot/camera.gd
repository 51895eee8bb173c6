## Follows the hero at a whole zoom, which keeps pixels square, and hides what is outside the area.
extends Camera2D

const _GhostlineArea := preload("area.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlineFixture := preload("fixture.gd")

## It looks at the hero's head, which shows a little more above than below.
const EYE_LEVEL := Vector2(0, -20)
## From one camera zone to the next.
const GLIDE_TICKS := 24

var _area: _GhostlineArea
var _centre := Vector2.ZERO
var _lead := 0.0
## The camera zones that it is gliding through, the present one last, and the ticks since each
## began. Null is the area by itself.
var _zones := []
var _ages: Array[int] = []


## Jumps to the hero, as at the start of a life.
func cut_to(area: _GhostlineArea, feet: Vector2) -> void:
	_area = area
	_centre = feet + EYE_LEVEL
	_lead = 0
	_zones = [_zone_at(feet)]
	_ages = [GLIDE_TICKS]
	_frame()


## Goes along with a hero who has been teleported.
func shift(by: Vector2) -> void:
	_centre += by


## One tick. `direction` is the one held: -1, 0 or 1.
func follow(feet: Vector2, direction: int) -> void:
	var tuning := _area.tuning
	if direction != 0:
		_lead = _approach(_lead, direction * tuning.camera_lead, tuning.camera_lead_rate)
	_centre.x = _approach(_centre.x, feet.x + EYE_LEVEL.x, tuning.camera_follow_x)
	_centre.y = _approach(_centre.y, feet.y + EYE_LEVEL.y, tuning.camera_follow_y)
	if _zone_at(feet) != _zones[-1]:
		_zones.append(_zone_at(feet))
		_ages.append(0)
	for index in _ages.size():
		_ages[index] = mini(_ages[index] + 1, GLIDE_TICKS)
	if _ages.size() > 1 and _ages[1] == GLIDE_TICKS:
		_zones.pop_front()
		_ages.pop_front()
	_frame()


func _draw() -> void:
	if _area == null:
		return
	var inside := Rect2(Vector2(_area.bounds.position) - position, _area.bounds.size)
	var view := get_viewport_rect().size
	draw_rect(Rect2(0, 0, view.x, maxf(inside.position.y, 0)), Color.BLACK)
	draw_rect(Rect2(0, 0, maxf(inside.position.x, 0), view.y), Color.BLACK)
	draw_rect(Rect2(0, inside.end.y, view.x, view.y), Color.BLACK)
	draw_rect(Rect2(inside.end.x, 0, view.x, view.y), Color.BLACK)


func _frame() -> void:
	var screen := get_viewport_rect().size
	var factor := _zoom_for(screen)
	var corner := Vector2.ZERO
	for index in _zones.size():
		var share := 1 - pow(1 - float(_ages[index]) / GLIDE_TICKS, 3)
		corner = corner.lerp(_corner_in(_zones[index], screen / factor), share)
	zoom = Vector2(factor, factor)
	position = (corner * factor).round() / factor
	force_update_scroll()
	queue_redraw()


## The smallest that the hero is in, or null.
func _zone_at(feet: Vector2) -> _GhostlineFixture:
	var chosen: _GhostlineFixture = null
	for zone in _area.camera_zones:
		var box := zone.rest.in_pixels() if is_instance_valid(zone) else Rect2()
		if box.has_point(feet + Vector2.UP):
			if chosen == null or box.get_area() < chosen.rest.in_pixels().get_area():
				chosen = zone
	return chosen


func _corner_in(zone: Variant, view: Vector2) -> Vector2:
	var limits := Rect2(_area.bounds)
	var centre := _centre + Vector2(_lead, 0)
	if is_instance_valid(zone):
		var fixture: _GhostlineFixture = zone
		var own := fixture.rest.in_pixels()
		centre += Vector2(fixture.shift)
		if fixture.camera_hold == _GhostlineFixture.CameraHold.LOCK:
			limits = Rect2(own.get_center().floor() + Vector2(fixture.shift), Vector2.ZERO)
		elif fixture.camera_hold == _GhostlineFixture.CameraHold.BOUND:
			limits = own
	return Vector2(
		_keep_inside(centre.x, view.x, limits.position.x, limits.size.x),
		_keep_inside(centre.y, view.y, limits.position.y, limits.size.y)
	)


func _zoom_for(screen: Vector2) -> float:
	# A tall, narrow window takes its zoom from its width, or too little ahead would be seen.
	var height := minf(screen.y, screen.x * 0.62)
	var wanted := maxf(1, roundf(height / _area.tuning.camera_view_height))
	# One step closer is better than bars around an area that is only just too small.
	var shown := _area.bounds.size * wanted
	return wanted if shown.x >= screen.x and shown.y >= screen.y else wanted + 1


static func _approach(value: float, target: float, rate: float) -> float:
	return lerpf(value, target, rate / _GhostlineFixed.TICKS_PER_SECOND)


## The start of a span of `length` around `centre`, inside the area or, if larger, around it.
static func _keep_inside(centre: float, length: float, start: float, extent: float) -> float:
	if length >= extent:
		return start + (extent - length) / 2
	return clampf(centre - length / 2, start, start + extent - length)
