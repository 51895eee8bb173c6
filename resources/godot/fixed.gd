## The controller's numbers: integers at 1/65536 px, rounded as Ghostline rounds them, so that a
## route from the editor is the same route here. Speeds are in these units a tick.
extends RefCounted

const ONE := 65536
const TICKS_PER_SECOND := 60


static func to_length(pixels: float) -> int:
	return roundi(pixels * ONE)


static func to_pixels(length: int) -> float:
	return float(length) / ONE


static func to_share(fraction: float) -> int:
	return quotient(int(2 * fraction * ONE) + 1, 2)


static func to_speed(pixels_per_second: float) -> int:
	return to_share(pixels_per_second / TICKS_PER_SECOND)


static func to_acceleration(pixels_per_second_squared: float) -> int:
	return to_speed(pixels_per_second_squared / TICKS_PER_SECOND)


static func to_ticks(seconds: float) -> int:
	return roundi(seconds * TICKS_PER_SECOND)


static func scaled(speed: int, share: int) -> int:
	return quotient(speed * share, ONE)


## Rounds towards zero, so that going left mirrors going right.
static func quotient(value: int, divisor: int) -> int:
	@warning_ignore("integer_division")
	return value / divisor


static func floor_quotient(value: int, divisor: int) -> int:
	return quotient(value - posmod(value, divisor), divisor)
