// The cells that collide in an imported area.
#pragma once

#include "import/cell_cutter.h"

#include <unordered_map>

namespace ghostline {

/// Whole cells and slopes go on one layer. Where a box covers only part of a cell, it goes on a
/// finer layer.
class CollisionCanvas {
public:
    CollisionCanvas(Rect area_bounds, const CellCutter& cutter);

    /// Moved by that many cells.
    void fill(const CellCut& cut, Point by = {});
    /// Quick where the tile is exactly one cell.
    void fill_tile(Rect pixels, Surface surface);

    /// Most games let a climber through a floor that a ladder is drawn over. Such a floor becomes
    /// one-way there.
    void open_floors_to_ladders();

    /// Whether anything reached more than a cell past the area.
    bool was_cut() const { return was_cut_; }

    /// From back to front, and without the fine layer if nothing needed it. They are masks.
    std::vector<Layer> layers(IdSource& ids) &&;

private:
    using Parts =
        std::array<CellValue, std::size_t{CellCutter::most_parts} * CellCutter::most_parts>;

    void fill_parts(Rect parts, Collision collision);
    void fill_box(const RectF& pixels, Collision collision);
    void fill_cell(ShapedCell cell, Surface surface);
    /// On the last of the layers. Where that cell is taken, on one that is put before it.
    void paint_special_cells(std::vector<Layer>& layers, IdSource& ids) const;
    /// What the whole cell is, if its parts come to the same.
    std::optional<CellValue> as_whole(const Parts& parts) const;
    std::size_t index_of(Point cell) const;

    Rect cells_;
    int grid_;
    /// Along each side of a cell.
    int parts_;
    std::vector<CellValue> whole_;
    std::unordered_map<std::size_t, Parts> partial_;
    /// Those with a shape or a finish, and ladders and water.
    std::vector<std::pair<ShapedCell, Surface>> special_;
    bool was_cut_ = false;
};

} // namespace ghostline
