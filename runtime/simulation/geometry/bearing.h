// Directions, turns and aiming, in integers alone.
#pragma once

#include "geometry/fixed.h"

namespace ghostline {

/// A vector whose length is `fixed_one`.
using Bearing = BasicPoint<Share>;
/// Clockwise, in 1/2^32 of a full turn, so that it wraps by itself.
using Turn = std::uint32_t;

constexpr Bearing rightwards{fixed_one, 0};
constexpr Bearing downwards{0, fixed_one};
constexpr Bearing upwards{0, -fixed_one};

/// With its sign, so that it can be halved. Cast it to a Turn to use it.
constexpr std::int64_t to_turns(double degrees) {
    return static_cast<std::int64_t>(degrees / 360 * 4294967296.0);
}

/// Each of `x` and `y` is -1, 0 or 1. With both 0, so is the result.
constexpr Bearing eight_way(int x, int y) {
    constexpr Share diagonal = 46'341;
    return Bearing{x, y} * (x != 0 && y != 0 ? diagonal : fixed_one);
}

constexpr Velocity along(Bearing bearing, Speed speed) {
    return {scaled(speed, bearing.x), scaled(speed, bearing.y)};
}

constexpr Position widened(Velocity velocity) {
    return {velocity.x, velocity.y};
}

/// True if `offset` is no longer than `reach`, which is under 16,384 px.
constexpr bool is_within(Position offset, Length reach) {
    return offset.x <= reach && -offset.x <= reach && offset.y <= reach && -offset.y <= reach &&
           offset.x * offset.x + offset.y * offset.y <= reach * reach;
}

/// From `point` to the nearest part of `box`.
constexpr Position gap_to(const Box& box, Position point) {
    return Position{std::clamp(point.x, box.x, box.right()),
                    std::clamp(point.y, box.y, box.bottom())} -
           point;
}

/// Rounds down.
std::int64_t square_root(std::int64_t value);

Bearing turned(Bearing bearing, Turn turn);

/// `otherwise` is for an offset of nothing.
Bearing bearing_of(Position offset, Bearing otherwise = rightwards);

/// The way to fire so as to meet a target that holds its course. Straight at it if no way does.
Bearing lead_target(Position offset, Velocity velocity, Speed bullet_speed);

} // namespace ghostline
