// What one cells layer means to a body. It reads the layer's own chunks, so compiling a stage
// copies no cells.
#pragma once

#include "geometry/fixed.h"
#include "model/layer.h"

#include <limits>

namespace ghostline {

class CollisionGrid {
public:
    /// `layer` is a cells layer. With `extends_upwards`, solid cells at the area's top have no end.
    CollisionGrid(const Layer& layer, Rect area_bounds, bool extends_upwards);

    Collision at(Point cell) const {
        if (cell.y < top_row_) [[unlikely]] {
            const Collision top = painted_at({cell.x, top_row_});
            return top.is_solid() ? top : Collision::none;
        }
        return painted_at(cell);
    }

    const CellGrid& cells() const { return cells_; }
    /// The row that goes on upwards, if one does.
    std::optional<int> endless_row() const {
        return top_row_ != no_row ? std::optional(top_row_) : std::nullopt;
    }

    int column_at(Length x) const { return divide(whole_pixels(x) - offset_.x); }
    int row_at(Length y) const { return divide(whole_pixels(y) - offset_.y); }
    Length left_of(int column) const { return to_length(column * cell_size_ + offset_.x); }
    Length top_of(int row) const { return to_length(row * cell_size_ + offset_.y); }

    int cell_size() const { return cell_size_; }
    std::uint64_t hash() const { return hash_; }

private:
    static constexpr int reciprocal_bits = 36;
    static constexpr int no_row = std::numeric_limits<int>::min();

    Collision painted_at(Point cell) const {
        const Point chunk = chunk_of(cell) - chunk_range_.origin();
        if (static_cast<unsigned>(chunk.x) >= static_cast<unsigned>(chunk_range_.width) ||
            static_cast<unsigned>(chunk.y) >= static_cast<unsigned>(chunk_range_.height)) {
            return Collision::none;
        }
        return meanings_[chunks_[chunk.y * chunk_range_.width + chunk.x][index_in_chunk(cell)]];
    }

    /// Rounds down. A multiplication, as real divisions would be a third of a tick's cost.
    int divide(int pixels) const {
        return static_cast<int>(((pixels + bias_ * cell_size_) * reciprocal_) >> reciprocal_bits) -
               bias_;
    }

    CellGrid cells_;
    Rect chunk_range_;
    std::vector<const CellValue*> chunks_;
    std::array<Collision, 256> meanings_{};
    Point offset_;
    int cell_size_;
    /// In cells: enough to make any coordinate positive.
    int bias_;
    std::int64_t reciprocal_;
    int top_row_;
    std::uint64_t hash_;
};

/// The layer's deadly cells as rectangles, which the game and the route finder treat as killzones.
/// They are in area pixels, cover those cells exactly, and do not overlap.
std::vector<Rect> deadly_regions(const Layer& layer);

} // namespace ghostline
