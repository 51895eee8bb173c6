// Decides which shapes of a foreign level can be cells, which the user can go on painting.
#pragma once

#include "import/draft.h"

namespace ghostline {

struct ShapedCell {
    Point cell;
    CellShape shape;
};

/// A shape as cells: either a box, or whole cells, slopes and half cells.
struct CellCut {
    Surface surface;
    std::optional<RectF> box;
    std::vector<ShapedCell> cells;
};

/// Plain ground, one-way floors and hazards, which alone can fill parts of a cell.
constexpr bool is_usual(Surface surface) {
    return surface.finish == Finish::plain &&
           (surface.is_floor() || surface.collision == Collision::deadly);
}

class CellCutter {
public:
    static constexpr int most_parts = 4;

    /// Boxes are rounded to parts of a cell. With `keeps_boxes_exact` they are not, because they
    /// must meet slopes that are exact.
    CellCutter(Rect area_bounds, int grid, bool keeps_boxes_exact);

    int grid() const { return grid_; }
    /// Along each side of a cell.
    int parts() const { return parts_; }

    /// Empty if cells would not be the same shape.
    std::optional<CellCut> cut(const DraftShape& shape, Surface surface) const;

private:
    int grid_;
    int parts_ = 1;
    bool keeps_boxes_exact_;
};

} // namespace ghostline
