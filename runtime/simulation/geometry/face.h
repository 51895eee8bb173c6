// The straight sides of terrain that is not a whole cell, and where a moving box meets one.
//
// Every answer is worked out exactly and then rounded away from the terrain. So a box that one
// answer has placed never overlaps by another, and going left mirrors going right.
#pragma once

#include "base/id.h"
#include "geometry/fixed.h"
#include "model/collision.h"

#include <optional>

namespace ghostline {

/// Corners lie on multiples of this, 1/256 px, so that products of two lengths fit in 64 bits.
constexpr Length corner_unit = fixed_one / 256;

/// The way that a box moves. Code for one serves for the other, with x and y swapped.
enum class Motion : std::uint8_t { across, upright };

/// How far a floor of 46°, the steepest, rises over `run`.
constexpr Length steepest_rise(Length run) {
    return run * 29 / 28;
}

/// It goes clockwise round the terrain, so a floor runs from left to right. It stops only what
/// comes at it from outside, so a body that is inside can always get out.
struct Face {
    Face(Position start, Position end, Surface its_surface, Id its_block);

    Position from;
    Position to;
    Box bounds;
    /// From `from` to `to`, in lowest terms.
    Point step;
    Surface surface;
    /// Of a one-way slope: another goes on from its upper end.
    bool is_continued = false;
    /// The device of the crumbling block that it belongs to, if it does.
    Id block;

    bool is_slanted() const { return step.x != 0 && step.y != 0; }
    /// Within 46° of level, as a floor or a ceiling.
    bool is_gentle() const { return std::abs(step.y) <= steepest_rise(std::abs(step.x)); }
    bool is_floor() const { return step.x > 0 && is_gentle(); }
};

/// The y of the line from `from` along `step`, at `x`. Both round towards `side`, -1 or 1.
constexpr Length y_on_line(Position from, Point step, Length x, int side) {
    const Length product = (x - from.x) * (step.x < 0 ? -step.y : step.y);
    const Length run = step.x < 0 ? -step.x : step.x;
    if (run == 1) {
        return from.y + product;
    }
    return from.y + product / run + (product % run * side > 0 ? side : 0);
}

/// How far the box can go in `direction`, -1 or 1, before it touches the face. Negative if the box
/// is past that, and empty if the face is not turned towards it or is out of its way.
template <Motion motion>
std::optional<Length> gap_to(const Face& face, const Box& box, int direction);

/// For a box that touches a slanted face with its corner: how far it must shift sideways to go on
/// by `distance`, or to the end of the face. Zero if the face stops it: a box is led along floors
/// and ceilings as it moves across, and along steeper faces as it rises or falls.
template <Motion motion>
Length deflection_by(const Face& face, const Box& box, Length distance);

} // namespace ghostline
