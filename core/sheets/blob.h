// Neighbour masks: one bit for each of a cell's eight neighbours, clockwise from north.
#pragma once

#include "base/geometry.h"

#include <array>
#include <bit>

namespace ghostline::blob {

constexpr int north = 1;
constexpr int east = 4;
constexpr int south = 16;
constexpr int west = 64;
constexpr int sides = north | east | south | west;
constexpr int corners = 255 - sides;

constexpr std::array<Point, 8> neighbours{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// A corner only shows when both sides next to it join, which leaves 47 of the 256 masks.
constexpr int reduce(int mask) {
    const int after_a_side = mask << 1;
    const int before_a_side = mask >> 1 | (mask & north) << 7;
    return (mask & sides) | (mask & corners & after_a_side & before_a_side);
}

/// One wrong side is worse than four wrong corners.
constexpr int distance(int a, int b) {
    const auto wrong = static_cast<unsigned>(a ^ b);
    return 5 * std::popcount(wrong & sides) + std::popcount(wrong & corners);
}

} // namespace ghostline::blob
