## Whether the hero touched something in the course of a tick.
extends RefCounted

const _GhostlineBox := preload("box.gd")
const _GhostlineFixed := preload("fixed.gd")


## `body` has just moved by `across` and `down`, as seen from `target`. Where that is more than its
## own size, this looks in between too.
static func on_the_way(
	body: _GhostlineBox, across: int, down: int, target: _GhostlineBox, is_hazard: bool
) -> bool:
	if not body.swept(-across, -down).overlaps(target):
		return false
	var looks := 1 + _GhostlineFixed.quotient(maxi(absi(across), absi(down)), body.shorter_side())
	for look in looks:
		var box := body.moved(
			_GhostlineFixed.quotient(-across * look, looks),
			_GhostlineFixed.quotient(-down * look, looks)
		)
		if box.overlaps(target) and (not is_hazard or _capsule_touches(box, target)):
			return true
	return false


## Hazards meet the capsule inside the body, which forgives its corners.
static func _capsule_touches(body: _GhostlineBox, hazard: _GhostlineBox) -> bool:
	var radius := _GhostlineFixed.quotient(body.shorter_side(), 2)
	var spine := body.grown(-radius)
	var gap_x := maxi(0, maxi(hazard.left - spine.right, spine.left - hazard.right))
	var gap_y := maxi(0, maxi(hazard.top - spine.bottom, spine.top - hazard.bottom))
	return gap_x * gap_x + gap_y * gap_y < radius * radius
