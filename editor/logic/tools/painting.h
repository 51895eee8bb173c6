// The gestures that put terrain down or take it away.
#pragma once

#include "tools/gesture.h"

#include <memory>

namespace ghostline {

/// What painting puts down, and where.
struct Brush {
    Id layer;
    /// Zero erases.
    CellValue terrain = 1;
    /// The side of its square, in cells.
    int size = 1;

    static constexpr int largest = 16;

    Brush erasing() const { return {layer, 0, size}; }
};

/// Paints the part of `cells` that is inside the area.
void paint(Area& area, const Brush& brush, Rect cells);

/// Freehand. With `from`, it begins with a straight line from that cell.
std::unique_ptr<Gesture> stroke_gesture(const Brush& brush, std::optional<Point> from);
std::unique_ptr<Gesture> line_gesture(const Brush& brush);
std::unique_ptr<Gesture> rectangle_gesture(const Brush& brush);
std::unique_ptr<Gesture> fill_gesture(const Brush& brush);

/// The frontmost visible terrain at a place, as a brush like `brush`.
std::optional<Brush> pick_brush(const Area& area, Vec2 at, const Brush& brush);

/// Every terrain of every cells layer, front layer first: the palette.
std::vector<Brush> terrain_brushes(const Area& area);

} // namespace ghostline
