// Turns the shapes of a foreign level into cells that collide.
#pragma once

#include "import/draft.h"

#include <unordered_map>

namespace ghostline {

/// Whole cells go on one layer. Where a shape covers only part of one, it goes on a finer layer.
class CollisionCanvas {
public:
    CollisionCanvas(Rect area_bounds, int grid);

    void fill(const RectF& pixels, Collision collision);
    /// The same, and quicker where the tile is exactly one cell.
    void fill_tile(Rect pixels, Collision collision);
    void fill(const Outline& shape, Collision collision);

    /// Whether any edge was slanted, and so became steps.
    bool has_steps() const { return has_steps_; }
    /// Whether anything reached more than a cell past the area.
    bool was_cut() const { return was_cut_; }

    /// From back to front, and without the fine layer if nothing needed it. They are masks.
    std::vector<Layer> layers(IdSource& ids) &&;

private:
    static constexpr int most_parts = 4;
    using Parts = std::array<CellValue, std::size_t{most_parts} * most_parts>;

    void fill_parts(Rect parts, Collision collision);
    void fill_polygon(const Outline& shape, Collision collision);
    void fill_line(Vec2 from, Vec2 to, Collision collision);
    /// What the whole cell is, if its parts come to the same.
    std::optional<CellValue> as_whole(const Parts& parts) const;
    std::size_t index_of(Point cell) const;

    Rect cells_;
    int grid_;
    /// Along each side of a cell.
    int parts_ = 1;
    std::vector<CellValue> whole_;
    std::unordered_map<std::size_t, Parts> partial_;
    bool has_steps_ = false;
    bool was_cut_ = false;
};

RectF bounds_of(const Outline& shape);
Outline outline_of(const RectF& rect);
/// Whether it is an upright rectangle.
bool is_box(const Outline& shape);

} // namespace ghostline
