## Whether the hero touched something in the course of a tick.
extends RefCounted

const Box := preload("box.gd")
const Fixed := preload("fixed.gd")


## `body` has just moved by `across` and `down`, as seen from `target`. Where that is more than its
## own size, this looks in between too.
static func on_the_way(body: Box, across: int, down: int, target: Box, is_hazard: bool) -> bool:
	if not body.swept(-across, -down).overlaps(target):
		return false
	var looks := 1 + Fixed.quotient(maxi(absi(across), absi(down)), body.shorter_side())
	for look in looks:
		var box := body.moved(
			Fixed.quotient(-across * look, looks), Fixed.quotient(-down * look, looks)
		)
		if box.overlaps(target) and (not is_hazard or _capsule_touches(box, target)):
			return true
	return false


## Hazards meet the capsule inside the body, which forgives its corners.
static func _capsule_touches(body: Box, hazard: Box) -> bool:
	var radius := Fixed.quotient(body.shorter_side(), 2)
	var spine := body.grown(-radius)
	var gap_x := maxi(0, maxi(hazard.left - spine.right, spine.left - hazard.right))
	var gap_y := maxi(0, maxi(hazard.top - spine.bottom, spine.top - hazard.bottom))
	return gap_x * gap_x + gap_y * gap_y < radius * radius
