## Whether the hero touched something in the course of a tick.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")
const _GhostlinePatch := preload("patch.gd")


## `body` has just moved by `travel`, as seen from `target`. Where that is more than its own size,
## this looks in between too. A hazard that is not its whole box has a `patch`.
static func on_the_way(
	body: _GhostlineBox,
	travel: Vector2i,
	target: _GhostlineBox,
	is_hazard: bool,
	patch: _GhostlinePatch = null
) -> bool:
	if not body.swept(-travel.x, -travel.y).overlaps(target):
		return false
	var furthest := maxi(absi(travel.x), absi(travel.y))
	var looks := 1 + _GhostlineFixed.quotient(furthest, body.shorter_side())
	for look in looks:
		var box := body.moved(
			_GhostlineFixed.quotient(-travel.x * look, looks),
			_GhostlineFixed.quotient(-travel.y * look, looks)
		)
		if not box.overlaps(target):
			continue
		if not is_hazard:
			return true
		if patch.touches_capsule(box) if patch else _capsule_touches(box, target):
			return true
	return false


## Hazards meet the capsule inside the body, which forgives its corners.
static func _capsule_touches(body: _GhostlineBox, hazard: _GhostlineBox) -> bool:
	var radius := _GhostlineFixed.quotient(body.shorter_side(), 2)
	var spine := body.grown(-radius)
	var gap_x := maxi(0, maxi(hazard.left - spine.right, spine.left - hazard.right))
	var gap_y := maxi(0, maxi(hazard.top - spine.bottom, spine.top - hazard.bottom))
	return gap_x * gap_x + gap_y * gap_y < radius * radius
