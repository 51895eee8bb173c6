// The shape of a piece of terrain: a part of a cell, or any polygon.
#pragma once

#include "image/draw_list.h"
#include "model/collision.h"
#include "model/limits.h"

namespace ghostline {

using Polygon = std::vector<Vec2>;

constexpr auto names_of(Flip) {
    return names("x", "y", "diagonal");
}

/// Unflipped, each is a floor, and the slopes rise to the right.
enum class CellForm : std::uint8_t {
    full,
    half,
    /// At 45°.
    slope,
    /// The two cells of a 2:1 slope.
    low_slope,
    high_slope,
};

constexpr auto names_of(CellForm) {
    return names("full", "half", "slope", "low_slope", "high_slope");
}

struct CellShape {
    CellForm form = CellForm::full;
    Flips flips;

    bool operator==(const CellShape&) const = default;
};

/// Its corners in a cell with that side, from the cell's top left.
Polygon polygon_of(CellShape shape, double side);

/// The same shape with the fewest flips, so that shapes that look alike are equal.
CellShape simplest(CellShape shape);

/// As a picture of `size` is flipped, with its top left corner staying where it is.
Polygon flipped(Polygon polygon, Size size, Flips flips);

RectF bounds_of(const Polygon& polygon);

/// A polygon, which may be concave, or a line through some points.
struct FreeShape {
    static constexpr std::string_view kind = "shape";
    static constexpr std::string_view about = "Terrain of any outline, which is not drawn in play";
    Polygon points{{0, 32}, {64, 0}, {64, 32}};
    bool is_closed = true;
    Collision collision = Collision::solid;
    Finish finish = Finish::plain;

    bool operator==(const FreeShape&) const = default;
    Rect box() const;
    static constexpr auto fields() {
        using T = FreeShape;
        return FieldTable{
            field(&T::points, "points")
                .in(Unit::pixels)
                .range(-limits::shape_pixels, limits::shape_pixels)
                .required()
                .uninspected(),
            field(&T::is_closed, "closed", "Off, it is a line with no inside"),
            field(&T::collision, "collision", "What it is to the hero"),
            finish_field(&T::finish),
        };
    }
};

/// The same, with a conveyor turned round.
FreeShape flipped(FreeShape shape, Size size, Flips flips);

/// Why it cannot be played, such as "needs at least 3 points". Empty if it can.
std::string fault_of(const FreeShape& shape);

} // namespace ghostline
