// What the tilers read and what they give.
#pragma once

#include "image/draw_list.h"
#include "model/grid.h"
#include "model/rules.h"
#include "tiling/outline.h"

#include <optional>

namespace ghostline {

/// A terrain's value for each direction, clockwise from north. 0 is open air.
using Around = std::array<CellValue, 8>;

/// One derived tile.
struct Tile {
    /// The cell that gave it.
    Point cell;
    /// Pixels from that cell's corner.
    Point shift;
    /// Its column and row on the sheet. A tile with no art is a square of its tint.
    std::optional<Point> art;
    Flips flips;
    Color tint = white;
    /// What gave it: a terrain's value, or a rule's place counted from the last of its set.
    /// Across a whole layer, tiles of lower order are drawn first.
    int order = 0;
    /// Unless this is empty, the cell is a slope or next to one, and `art` is only what it would
    /// have had among whole cells.
    CellOutline outline;
    /// Unless this is all 0, other terrains blend with it, and `art` is only what it would have had
    /// by itself.
    Around blend{};
    /// It is what the cell's tile has outside the cell.
    bool is_fringe = false;

    bool operator==(const Tile&) const = default;
    bool is_blended() const { return blend != Around{}; }
    /// Otherwise only `TerrainTiler::art_of` knows what it shows.
    bool is_plain() const { return outline.empty() && !is_blended(); }
    bool is_on_dual_grid() const { return shift != Point{} && !is_fringe; }
};

/// A copy of one chunk's cells and of all those around it that can affect its tiles.
class CellWindow {
public:
    static constexpr int margin = pattern::largest_side / 2;
    static constexpr int side = chunk_size + 2 * margin;
    /// The value of cells outside the area, where no room is next door.
    static constexpr int outside = -1;

    CellWindow() = default;
    /// `next_door` has 1 more than the value of each cell that is known outside the area.
    CellWindow(const CellGrid& grid, Rect layer_cells, Point chunk,
               const Grid<std::uint32_t>& next_door)
        : cells_(cells_of_chunk(chunk).clipped(layer_cells)),
          known_(cells_of_chunk(chunk).grown(margin).clipped(layer_cells)),
          origin_(cells_of_chunk(chunk).grown(margin).origin()) {
        values_.fill(outside);
        for_each_point(next_door.empty() ? Rect{} : cells_of_chunk(chunk).grown(margin),
                       [&](Point cell) {
                           values_[step(cell - origin_)] =
                               static_cast<std::int16_t>(static_cast<int>(next_door.at(cell)) - 1);
                       });

        for_each_point(Rect{chunk.x, chunk.y, 1, 1}.grown(1), [&](Point place) {
            const CellGrid::SharedChunk* source = grid.find_chunk(place);
            for_each_point(cells_of_chunk(place).clipped(known_), [&](Point cell) {
                values_[step(cell - origin_)] =
                    source != nullptr ? (*source)->cells[index_in_chunk(cell)] : CellValue{};
            });
        });
    }

    bool operator==(const CellWindow&) const = default;

    /// The cells of the chunk that lie inside the area.
    Rect cells() const { return cells_; }
    int at(Point cell) const { return *address(cell); }

    bool is_in_area(Point cell) const { return known_.contains(cell); }

    /// For a cell that is `outside`, the value of the nearest one in the area.
    int nearest(Point cell) const {
        return at(cell) != outside ? at(cell)
                                   : at({std::clamp(cell.x, known_.x, known_.right() - 1),
                                         std::clamp(cell.y, known_.y, known_.bottom() - 1)});
    }

    /// For inner loops: add `step(offset)` to reach a neighbour.
    const std::int16_t* address(Point cell) const { return &values_[step(cell - origin_)]; }
    static constexpr int step(Point offset) { return offset.y * side + offset.x; }

private:
    Rect cells_;
    /// Those with their margin, as far as the area goes.
    Rect known_;
    Point origin_;
    std::array<std::int16_t, std::size_t{side} * side> values_{};
};

} // namespace ghostline
