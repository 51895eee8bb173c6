// Any autotile set is made of twenty pieces: five shapes for each quarter of a cell.
// Detection, generation and the seam check all think in them.
#pragma once

#include "model/tileset.h"

namespace ghostline::sheets {

/// In the order of their bits in a mask.
enum class Corner { north_east, south_east, south_west, north_west };

constexpr auto names_of(Corner) {
    return names("north_east", "south_east", "south_west", "north_west");
}

/// What a quarter of a terrain cell shows, given the three neighbours that touch its corner.
enum class Shape {
    outer,           ///< Neither side joins.
    horizontal_edge, ///< Only the cell beside it joins: a floor or a ceiling.
    vertical_edge,   ///< Only the cell above or below joins: a wall.
    inner,           ///< Both sides join, but not the diagonal.
    fill,            ///< All three join.
};

constexpr auto names_of(Shape) {
    return names("outer", "horizontal_edge", "vertical_edge", "inner", "fill");
}

struct Piece {
    Corner corner = Corner::north_east;
    Shape shape = Shape::fill;

    auto operator<=>(const Piece&) const = default;
};

constexpr bool is_east(Corner corner) {
    return corner == Corner::north_east || corner == Corner::south_east;
}

constexpr bool is_south(Corner corner) {
    return corner == Corner::south_east || corner == Corner::south_west;
}

constexpr Corner corner_at(bool east, bool south) {
    if (south) {
        return east ? Corner::south_east : Corner::south_west;
    }
    return east ? Corner::north_east : Corner::north_west;
}

constexpr Corner opposite(Corner corner) {
    return corner_at(!is_east(corner), !is_south(corner));
}

constexpr int bit_of(Corner corner) {
    return 2 << (2 * static_cast<int>(corner));
}

/// The blob mask that a tile depicts. A dual-grid tile depicts parts of four cells, and has none.
int blob_mask_of(AutotileKind kind, int mask);

Shape shape_of(int blob_mask, Corner corner);

/// What one quarter of a tile shows, if it is terrain. On a dual grid it is the opposite quarter of
/// a cell, because the corners of the cells meet in the middle of the tile.
std::optional<Piece> piece_in(AutotileKind kind, int mask, Corner quarter);

/// The pixels of a quarter, from the tile's own corner. In a tile of odd size, a piece is as large
/// on a dual grid as on a plain one.
Rect quarter_of(AutotileKind kind, Size tile, Corner quarter);

Corner quarter_at(AutotileKind kind, Size tile, Point pixel);

/// How far a pixel of `part` is from the two sides that meet at `corner`.
Point depth_from(Corner corner, Rect part, Point pixel);

/// Whether the outline nearest to a pixel at that depth runs horizontally. Corners are mitred.
bool is_nearest_horizontal(Shape shape, Point depth);

} // namespace ghostline::sheets
