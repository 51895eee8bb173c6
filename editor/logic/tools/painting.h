// The gestures that put terrain or tiles down, or take them away.
#pragma once

#include "tools/gesture.h"

#include <memory>

namespace ghostline {

/// A rectangle of a sheet, for a layer of placed tiles.
struct TileBrush {
    /// With none, the area's.
    Ref<Tileset> tileset;
    Rect tiles{0, 0, 1, 1};
    Flips flips;

    /// In cells, as it is turned.
    Point extent() const {
        return flips.has(Flip::diagonal) ? Point{tiles.height, tiles.width} : tiles.extent();
    }
    void mirror(Flip axis) { flips.set(axis, !flips.has(axis)); }
    void turn_clockwise();
};

/// What painting puts down, and where.
struct Brush {
    Id layer;
    /// Zero erases, on either kind of layer.
    CellValue terrain = 1;
    /// The side of its square, in cells.
    int size = 1;
    TileBrush tiles;

    static constexpr int largest = 16;

    Brush erasing() const { return {layer, 0, size}; }
};

/// The cells that one dab at `cell` covers. Several tiles keep in step with a dab at `first`.
Rect dab_cells(const Area& area, const Brush& brush, Point first, Point cell);

/// Paints the part of `cells` that is inside the area. Tiles repeat from the cell `anchor`.
void paint(Area& area, const Brush& brush, Rect cells, Point anchor);

enum class PaintShape { stroke, line, rectangle, fill };

/// With `from`, a stroke begins with a straight line from that cell.
std::unique_ptr<Gesture> paint_gesture(const Brush& brush, PaintShape shape,
                                       std::optional<Point> from);

/// The frontmost terrain or placed tile that can be edited at a place, as a brush like `brush`.
std::optional<Brush> pick_brush(const Area& area, Vec2 at, Brush brush);

/// Every whole terrain of every cells layer, those that collide first: the palette.
std::vector<Brush> terrain_brushes(const Area& area);

} // namespace ghostline
