## One sweep of a body that slides. The body is eased out of the safe margin, goes as far as eight
## halvings of its motion find room, and takes the deepest contact.
extends RefCounted

@warning_ignore_start("integer_division")

const _GhostlineFixed := preload("fixed.gd")
const _GhostlineNeighbourhood := preload("neighbourhood.gd")
const _GhostlineNormals := preload("normals.gd")
const _GhostlineOutline := preload("outline.gd")
const _GhostlinePiece := preload("piece.gd")
const _GhostlineSweep := preload("sweep.gd")

const MOST_CONTACTS := 64
const ROUNDS := 4
const HALVINGS := 8

var _near: _GhostlineNeighbourhood
var _margin: int
## A contact that is shallower than this is left alone.
var _least_depth: int
## How far feet can be into a one-way floor that still holds them.
var _one_way_depth: int


func _init(near: _GhostlineNeighbourhood, one_way_margin: int) -> void:
	_near = near
	_margin = near.outline.safe_margin
	_least_depth = _margin / 20
	_one_way_depth = maxi(one_way_margin - _margin, _GhostlineOutline.ROUNDING_DEPTH)


## With `keeps_line`, easing does not move the body off the line of its motion. If it always could,
## a body at rest would creep down a slope.
func run(centre: Vector2i, motion: Vector2i, keeps_line := false) -> _GhostlineSweep:
	var holding: Array[_GhostlinePiece] = []
	# Each is a normal, a gap, and twenty-fifths of its depth to undo in a round.
	var contacts: Array[Vector4i] = []
	for piece in _near.pieces:
		if piece.holds(centre, motion, _one_way_depth):
			holding.append(piece)
			var gap := piece.gap_at(centre, motion)
			# Two flat sides meet at two points, and so push harder.
			var share := 16 if _near.outline.radius == 0 and not piece.slant else 10
			if gap < _margin:
				contacts.append(Vector4i(piece.normal.x, piece.normal.y, gap, share))
	var eased := _way_out(contacts)
	if eased and _near.pieces.size() > 1:
		eased = _near.sweep(centre, eased, false).travel
	var bracket := _bracket(_first_impact(holding, centre + eased, motion))
	var found := _GhostlineSweep.new(motion)
	found.travel = eased + _GhostlineNormals.part_of(motion, bracket.x)
	found.remainder = motion + eased - found.travel
	if contacts.is_empty() and bracket.x == _GhostlineNormals.WHOLE_WAY:
		return found
	var blocked := centre + eased + _GhostlineNormals.part_of(motion, bracket.y)
	_offer_contacts(found, holding, blocked, motion)
	if keeps_line and eased:
		# A body that is really in something must be let out, whichever way that is.
		var unsure := _GhostlineNormals.part_of(motion, bracket.y - bracket.x)
		var slack := _margin + _GhostlineFixed.ONE / 1000 + _GhostlineNormals.length_of(unsure)
		var line := _GhostlineNormals.direction_along(motion)
		var stray := _GhostlineNormals.along_surface(eased, line)
		if found.rank <= slack and stray.length_squared() < slack * slack:
			found.travel -= stray
			found.remainder = motion - found.travel
	return found


## With too many contacts, none is used, as which were kept would depend on their order.
func _way_out(contacts: Array[Vector4i]) -> Vector2i:
	var way := Vector2i.ZERO
	for done in ROUNDS if contacts.size() <= MOST_CONTACTS else 0:
		var pushes := Vector4i.ZERO
		for contact in contacts:
			var normal := Vector2i(contact.x, contact.y)
			var depth := _margin - _least_depth - contact.z - _GhostlineNormals.dot(normal, way)
			var push := _GhostlineNormals.times(normal, maxi(depth, 0) * contact.w / 25)
			pushes = _GhostlineNormals.with_push(pushes, push)
		way += _GhostlineNormals.sum_of(pushes)
	return way


static func _first_impact(pieces: Array[_GhostlinePiece], from: Vector2i, motion: Vector2i) -> int:
	var first := _GhostlineNormals.WHOLE_WAY
	for piece in pieces:
		var part := piece.impact(from, motion)
		if not piece.is_one_way or piece.normal.y < 0:
			first = mini(first, part)
	return first


## The parts of the motion that are known to be free, in x, and blocked, in y. While every try has
## gone the same way, the next goes three quarters of the way on.
static func _bracket(impact: int) -> Vector2i:
	var whole := _GhostlineNormals.WHOLE_WAY
	if impact == whole:
		return Vector2i(whole, whole)
	var bracket := Vector2i(0, whole)
	for tried in HALVINGS:
		var quarters := 2
		if tried >= 2 and (bracket.x == 0 or bracket.y == whole):
			quarters = 1 if bracket.x == 0 else 3
		var part := bracket.x + (bracket.y - bracket.x) * quarters / 4
		bracket[1 if part > impact else 0] = part
	return bracket


## Each is ranked by its depth in the margin.
func _offer_contacts(
	found: _GhostlineSweep, pieces: Array[_GhostlinePiece], centre: Vector2i, motion: Vector2i
) -> void:
	var least := maxi(mini(_least_depth, absi(motion.x) + absi(motion.y)), 1)
	# A fast fall is found deep in a floor that it was clear of.
	var deepest_floor := -_one_way_depth - maxi(motion.y, 0) / 64
	for piece in pieces:
		var gap := piece.gap_at(centre, motion)
		var is_valid := not piece.is_one_way or (piece.normal.y < 0 and gap >= deepest_floor)
		if is_valid and _margin - gap >= least:
			# At a joint in a wall, the corner of one piece is as near as the side of the next.
			found.offer(_margin - gap - int(piece.is_cornerwise), piece.normal)
