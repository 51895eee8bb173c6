## The controller's numbers: integers at 1/65536 px, rounded as Ghostline rounds them, so that a
## route from the editor is the same route here. Speeds are in these units a tick.
extends RefCounted

const ONE := 65536
const TICKS_PER_SECOND := 60
## The tick of something that was over before this life began.
const LONG_AGO := -1_000_000
## A body this near to a surface touches it.
const TOUCHING := ONE >> 3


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


## How far a floor of 46°, the steepest, rises over `run`.
static func steepest_rise(run: int) -> int:
	return quotient(run * 29, 28)


## Rounds down.
static func square_root(value: int) -> int:
	var root := int(sqrt(value))
	while root * root > value:
		root -= 1
	while (root + 1) * (root + 1) <= value:
		root += 1
	return root


## True if the offset is no longer than `reach`.
static func is_within(x: int, y: int, reach: int) -> bool:
	return absi(x) <= reach and absi(y) <= reach and x * x + y * y <= reach * reach


## The least speed that rises by `height`.
static func launch_speed(height: int, gravity: int) -> int:
	var too_slow := 0
	for bit in range(29, -1, -1):
		if _rise_from(too_slow + (1 << bit), gravity) < height:
			too_slow += 1 << bit
	return too_slow + 1


## The speed that rises `pixels` further than `speed` does.
static func raised(speed: int, gravity: int, pixels: int) -> int:
	return launch_speed(_rise_from(speed, gravity) + pixels * ONE, gravity) if pixels else speed


static func _rise_from(speed: int, gravity: int) -> int:
	return quotient(quotient(speed * speed, maxi(gravity, 1)) + speed, 2)
