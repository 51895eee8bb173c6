// The simulation's numbers. They are integers, so a replay gives the same bits everywhere.
#pragma once

#include "base/geometry.h"
#include "base/ticks.h"

#include <cstdint>

namespace ghostline {

constexpr int fraction_bits = 16;
constexpr int fixed_one = 1 << fraction_bits;

/// 1/65536 px. An area can be wider than 32 bits of these.
using Length = std::int64_t;
/// 1/65536 px a tick. Also what one tick of acceleration adds.
using Speed = std::int32_t;
/// 1/65536 of the whole.
using Share = std::int32_t;

using Position = BasicPoint<Length>;
using Velocity = BasicPoint<Speed>;
using Box = BasicRect<Length>;

/// The tick of something that was over before the run began, or has never happened.
constexpr int long_ago = -1'000'000;

constexpr Length to_length(int pixels) {
    return Length{pixels} * fixed_one;
}

constexpr Position to_position(Point pixels) {
    return {to_length(pixels.x), to_length(pixels.y)};
}

constexpr Box to_box(Rect pixels) {
    return Box::between(to_position(pixels.origin()), to_position(pixels.end()));
}

/// All that the box covers as it moves by that much.
constexpr Box swept_by(const Box& box, Position way) {
    const Position back{std::min<Length>(way.x, 0), std::min<Length>(way.y, 0)};
    return {box.x + back.x, box.y + back.y, box.width + way.x - 2 * back.x,
            box.height + way.y - 2 * back.y};
}

/// Rounds down.
constexpr int whole_pixels(Length length) {
    return static_cast<int>(length >> fraction_bits);
}

/// Rounds towards zero, so that going left mirrors going right.
constexpr Speed scaled(Speed speed, Share share) {
    return static_cast<Speed>(std::int64_t{speed} * share / fixed_one);
}

template <class Number>
constexpr int sign(Number number) {
    return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0);
}

// Into the simulation's numbers, when a stage is compiled.

constexpr Share to_share(double fraction) {
    const auto doubled = static_cast<std::int64_t>(2 * fraction * fixed_one);
    return static_cast<Share>((doubled + 1) / 2);
}

constexpr Speed to_speed(double pixels_per_second) {
    return to_share(pixels_per_second / ticks_per_second);
}

constexpr Speed to_acceleration(double pixels_per_second_squared) {
    return to_speed(pixels_per_second_squared / ticks_per_second);
}

// Out of them, for people and pictures.

constexpr double to_pixels(Length length) {
    return static_cast<double>(length) / fixed_one;
}

constexpr Vec2 to_pixels(Position position) {
    return {to_pixels(position.x), to_pixels(position.y)};
}

constexpr double to_pixels_per_second(Speed speed) {
    return to_pixels(speed) * ticks_per_second;
}

} // namespace ghostline
