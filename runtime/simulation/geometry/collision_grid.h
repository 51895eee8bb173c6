// What the whole cells of one layer mean to a body. It reads the layer's own chunks, so compiling a
// stage copies no cells. Cells of other shapes are empty here: see shaped_terrain.h.
#pragma once

#include "geometry/fixed.h"
#include "model/layer.h"

#include <limits>

namespace ghostline {

/// It fills its cell, and stays there.
inline bool is_whole_cell(const Terrain& terrain) {
    return terrain.form == CellForm::full && surface_of(terrain).finish != Finish::crumbling;
}

class CollisionGrid {
public:
    /// `layer` is a cells layer. With `extends_upwards`, solid cells at the area's top have no end.
    CollisionGrid(const Layer& layer, Rect area_bounds, bool extends_upwards);

    Surface at(Point cell) const {
        if (cell.y < top_row_) [[unlikely]] {
            const Surface top = painted_at({cell.x, top_row_});
            return top.is_solid() ? top : Surface{};
        }
        return painted_at(cell);
    }

    /// It stops what comes down on to it.
    bool has_top(Point cell) const {
        const Collision collision = at(cell).collision;
        if (collision == Collision::ladder) [[unlikely]] {
            return at(cell - Point{0, 1}).collision != Collision::ladder;
        }
        return is_floor(collision);
    }

    /// Whether any cell from `first` to `last`, in one row or one column, is solid or, with
    /// `meets_floors`, has a top.
    bool blocks(Point first, Point last, bool meets_floors) const {
        // Three cells of one chunk are read with no branch on how many they really are.
        const Point span = last - first;
        const Point chunk = chunk_of(first) - chunk_range_.origin();
        if (chunk_of(first) == chunk_of(last) && span.x + span.y <= 2 && first.y >= top_row_ &&
            has_chunk(chunk)) [[likely]] {
            const CellValue* cells = chunks_[chunk.y * chunk_range_.width + chunk.x];
            const int from = index_in_chunk(first);
            const int across = span.x + span.y * chunk_size;
            const int stride = span.y != 0 ? chunk_size : span.x != 0 ? 1 : 0;
            const int found =
                stops_[cells[from]] | stops_[cells[from + stride]] | stops_[cells[from + across]];
            if ((found & stops_at_its_top) == 0) [[likely]] {
                return (found & (meets_floors ? stops_all | stops_a_fall : stops_all)) != 0;
            }
        }
        return blocks_one_by_one(first, last, meets_floors);
    }

    const CellGrid& cells() const { return cells_; }
    /// The row that goes on upwards, if one does.
    std::optional<int> endless_row() const {
        return top_row_ != no_row ? std::optional(top_row_) : std::nullopt;
    }

    int column_at(Length x) const { return cell_at(x, scaled_origin_.x); }
    int row_at(Length y) const { return cell_at(y, scaled_origin_.y); }
    Length left_of(int column) const { return to_length(column * cell_size_ + offset_.x); }
    Length top_of(int row) const { return to_length(row * cell_size_ + offset_.y); }

    Box box_of(Point cell) const {
        return {left_of(cell.x), top_of(cell.y), to_length(cell_size_), to_length(cell_size_)};
    }
    Rect cells_under(const Box& box) const {
        return Rect::between({column_at(box.x), row_at(box.y)},
                             {column_at(box.right() - 1) + 1, row_at(box.bottom() - 1) + 1});
    }

    int cell_size() const { return cell_size_; }
    std::uint64_t hash() const { return hash_; }

private:
    static constexpr int reciprocal_bits = 36;
    static constexpr int no_row = std::numeric_limits<int>::min();

    // What a cell does to a body that comes at it.
    static constexpr std::uint8_t stops_all = 1;
    static constexpr std::uint8_t stops_a_fall = 2;
    /// A ladder, of which only the highest cell is a floor.
    static constexpr std::uint8_t stops_at_its_top = 4;

    /// `chunk` is from the first of the range.
    bool has_chunk(Point chunk) const {
        return static_cast<unsigned>(chunk.x) < static_cast<unsigned>(chunk_range_.width) &&
               static_cast<unsigned>(chunk.y) < static_cast<unsigned>(chunk_range_.height);
    }

    Surface painted_at(Point cell) const {
        const Point chunk = chunk_of(cell) - chunk_range_.origin();
        return has_chunk(chunk) ? meanings_[chunks_[chunk.y * chunk_range_.width + chunk.x]
                                                   [index_in_chunk(cell)]]
                                : Surface{};
    }

    [[gnu::noinline]] bool blocks_one_by_one(Point first, Point last, bool meets_floors) const;

    /// Rounds down. A multiplication, as real divisions would be a third of a tick's cost.
    int cell_at(Length place, std::int64_t scaled_origin) const {
        return static_cast<int>(((place >> fraction_bits) * reciprocal_ + scaled_origin) >>
                                reciprocal_bits);
    }
    std::int64_t scale_origin(int offset) const;

    CellGrid cells_;
    Rect chunk_range_;
    std::vector<const CellValue*> chunks_;
    std::array<Surface, 256> meanings_{};
    std::array<std::uint8_t, 256> stops_{};
    Point offset_;
    int cell_size_;
    std::int64_t reciprocal_;
    BasicPoint<std::int64_t> scaled_origin_;
    int top_row_;
    std::uint64_t hash_;
};

/// The layer's whole cells of that surface, as rectangles. They are in area pixels,
/// cover those cells exactly, and do not overlap.
std::vector<Rect> regions_of(const Layer& layer, Surface surface);

} // namespace ghostline
