#include "godot/planes.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

constexpr int cells_to_a_square = 4;

/// Godot's cell coordinates have 16 bits, and pieces may reach past the layer's own cells.
Point origin_for(Rect cells) {
    constexpr Rect safe = Rect{}.grown(16'384);
    return cells.clipped(safe) == cells ? Point{} : cells.origin();
}

} // namespace

Planes::Planes(Rect cells, int grid, bool leftwards)
    : origin_(origin_for(cells)), grid_(grid), leftwards_(leftwards) {}

void Planes::stack(const Piece& piece) {
    const std::vector<Stacked> below = overlapped_by(piece.pixels);
    std::size_t index = 0;
    for (const Stacked& other : below) {
        index = std::max(index, other.plane + (is_drawn_before(other.cell, piece.cell) ? 0 : 1));
    }
    while (index < planes_.size() &&
           (planes_[index].shift != piece.shift || planes_[index].taken.at(piece.cell) != 0)) {
        ++index;
    }
    Plane& plane =
        index < planes_.size() ? planes_[index] : planes_.emplace_back(Plane{piece.shift});
    plane.is_sorted |= std::ranges::find(below, index, &Stacked::plane) != below.end();
    plane.taken.set(piece.cell, 1);
    write_cell(plane, piece.cell, piece.tile);
    for_each_point(cover(piece.pixels, cells_to_a_square * grid_), [&](Point square) {
        stacked_[square].push_back({piece.cell, piece.pixels, index});
    });
}

void Planes::put(Point cell, CellTile tile) {
    planes_.resize(1);
    write_cell(planes_.front(), cell, tile);
}

std::vector<Node> Planes::nodes(const std::string& tile_set, Point offset) const {
    const std::vector<Plane> blank(1);
    std::vector<Node> nodes;
    for (const Plane& plane : planes_.empty() ? blank : planes_) {
        Values values{{"position", vector2(to_real(offset + origin_ * grid_) + plane.shift)}};
        if (plane.is_sorted) {
            append(values, {{"y_sort_enabled", "true"},
                            {"x_draw_order_reversed", fmt::format("{}", leftwards_)}});
        }
        const std::string layout_version(2, '\0');
        append(values, {{"tile_map_data", byte_array(layout_version + plane.data)},
                        {"tile_set", tile_set},
                        {"navigation_enabled", "false"}});
        nodes.push_back({"Tiles", "TileMapLayer", std::move(values)});
    }
    return nodes;
}

std::vector<Planes::Stacked> Planes::overlapped_by(Rect pixels) const {
    std::vector<Stacked> found;
    for_each_point(cover(pixels, cells_to_a_square * grid_), [&](Point square) {
        if (const auto there = stacked_.find(square); there != stacked_.end()) {
            std::ranges::copy_if(
                there->second, std::back_inserter(found),
                [&](const Stacked& other) { return other.pixels.overlaps(pixels); });
        }
    });
    return found;
}

/// In a sorted TileMapLayer.
bool Planes::is_drawn_before(Point cell, Point other) const {
    if (cell.y != other.y) {
        return cell.y < other.y;
    }
    return leftwards_ ? cell.x > other.x : cell.x < other.x;
}

void Planes::write_cell(Plane& plane, Point cell, CellTile tile) const {
    const Point own = cell - origin_;
    for (const int field :
         {own.x, own.y, tile.source, tile.coords.x, tile.coords.y, tile.alternative}) {
        plane.data += {static_cast<char>(field), static_cast<char>(field >> 8)};
    }
}

} // namespace ghostline::godot
