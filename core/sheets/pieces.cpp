#include "sheets/pieces.h"

#include "sheets/blob.h"

namespace ghostline::sheets {
namespace {

Shape shape_between(bool beside, bool above_or_below, bool diagonal) {
    if (beside && above_or_below) {
        return diagonal ? Shape::fill : Shape::inner;
    }
    if (beside) {
        return Shape::horizontal_edge;
    }
    return above_or_below ? Shape::vertical_edge : Shape::outer;
}

/// The first pixel of the south-east quarter.
Point middle_of(AutotileKind kind, Size tile) {
    const int round_up = kind == AutotileKind::dual_grid ? 1 : 0;
    return {(tile.width + round_up) / 2, (tile.height + round_up) / 2};
}

} // namespace

int blob_mask_of(AutotileKind kind, int mask) {
    if (goes_by_sides(kind)) {
        return blob::reduce(mask | blob::corners);
    }
    if (kind == AutotileKind::corner) {
        const int corners = mask & blob::corners;
        return (corners | corners >> 1 | corners << 1 | corners >> 7) & 255;
    }
    return blob::reduce(mask);
}

Shape shape_of(int blob_mask, Corner corner) {
    return shape_between((blob_mask & (is_east(corner) ? blob::east : blob::west)) != 0,
                         (blob_mask & (is_south(corner) ? blob::south : blob::north)) != 0,
                         (blob_mask & bit_of(corner)) != 0);
}

std::optional<Piece> piece_in(AutotileKind kind, int mask, Corner quarter) {
    if (kind != AutotileKind::dual_grid) {
        return Piece{quarter, shape_of(blob_mask_of(kind, mask), quarter)};
    }
    const auto has = [mask](bool east, bool south) {
        return (mask & bit_of(corner_at(east, south))) != 0;
    };
    const bool east = is_east(quarter);
    const bool south = is_south(quarter);
    if (!has(east, south)) {
        return std::nullopt;
    }
    return Piece{opposite(quarter),
                 shape_between(has(!east, south), has(east, !south), has(!east, !south))};
}

Rect quarter_of(AutotileKind kind, Size tile, Corner quarter) {
    return Rect::between(middle_of(kind, tile),
                         {is_east(quarter) ? tile.width : 0, is_south(quarter) ? tile.height : 0});
}

Corner quarter_at(AutotileKind kind, Size tile, Point pixel) {
    const Point middle = middle_of(kind, tile);
    return corner_at(pixel.x >= middle.x, pixel.y >= middle.y);
}

Point depth_from(Corner corner, Rect part, Point pixel) {
    return {is_east(corner) ? part.right() - 1 - pixel.x : pixel.x - part.x,
            is_south(corner) ? part.bottom() - 1 - pixel.y : pixel.y - part.y};
}

bool is_nearest_horizontal(Shape shape, Point depth) {
    if (shape == Shape::outer) {
        return depth.y <= depth.x;
    }
    if (shape == Shape::inner) {
        return depth.y >= depth.x;
    }
    return shape == Shape::horizontal_edge;
}

} // namespace ghostline::sheets
