// Merging what is painted on a layer, cell by cell.
#pragma once

#include "merging/merger.h"

namespace ghostline::merging {

/// The cells that each side painted in its own way.
struct CellClash {
    std::size_t count = 0;
    Rect cells;

    void add(Point cell);
};

/// Puts the cells or placed tiles of both sides on `merged`, which has its other fields already.
/// All four are layers of one kind, on one grid.
CellClash merge_cells(const Sides<Layer>& sides, bool prefers_mine, Layer& merged);

/// `side` with the cells of `base` that it lost by shrinking. Whether they stay lost depends on the
/// merged bounds.
Area with_cropped_cells(Area side, const Area& base);

/// The pixels of what `side` painted outside `bounds`, if anything.
std::optional<Rect> painted_outside(const Area& side, const Area& base, Rect bounds);

} // namespace ghostline::merging
