// Where placed tiles are drawn, and in what order.
#pragma once

#include "model/layer.h"

namespace ghostline {

constexpr bool goes_leftwards(DrawOrder order) {
    return order == DrawOrder::left_down || order == DrawOrder::left_up;
}

/// The cell whose turn it is, when going through `cells` row by row has come to `step`.
constexpr Point in_draw_order(DrawOrder order, Rect cells, Point step) {
    const bool goes_up = order == DrawOrder::right_up || order == DrawOrder::left_up;
    return {goes_leftwards(order) ? cells.x + cells.right() - 1 - step.x : step.x,
            goes_up ? cells.y + cells.bottom() - 1 - step.y : step.y};
}

/// Before the tileset's offset.
constexpr Rect placed_pixels(Point cell, int grid, Size tile, Flips flips) {
    const Size size = flips.has(Flip::diagonal) ? Size{tile.height, tile.width} : tile;
    return rect_at({cell.x * grid, (cell.y + 1) * grid - size.height}, size);
}

} // namespace ghostline
