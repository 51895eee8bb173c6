#include "geometry/collision_grid.h"

#include <bit>

namespace ghostline {
namespace {

/// A bit for each cell of a chunk.
using ChunkRows = std::array<std::uint32_t, chunk_size>;

/// Takes the first run of row `y`, and as many rows below it as have all of that run.
Rect take_rectangle(ChunkRows& rows, int y) {
    const int x = std::countr_zero(rows[y]);
    const int width = std::countr_one(rows[y] >> x);
    const std::uint32_t run = ~std::uint32_t{0} >> (chunk_size - width) << x;
    int bottom = y;
    for (; bottom < chunk_size && (rows[bottom] & run) == run; ++bottom) {
        rows[bottom] &= ~run;
    }
    return {x, y, width, bottom - y};
}

} // namespace

CollisionGrid::CollisionGrid(const Layer& layer, Rect area_bounds, bool extends_upwards)
    : cells_(std::get<CellsLayer>(layer.kind).cells),
      chunk_range_(cover(layer.cells_in(area_bounds), chunk_size)), offset_(layer.offset),
      cell_size_(layer.grid), reciprocal_((std::int64_t{1} << reciprocal_bits) / layer.grid + 1),
      scaled_origin_{scale_origin(offset_.x), scale_origin(offset_.y)},
      top_row_(extends_upwards ? row_at(to_length(area_bounds.y)) : no_row),
      hash_(hash_of(layer.grid, layer.offset.x, layer.offset.y, top_row_)) {
    for (const Terrain& terrain : std::get<CellsLayer>(layer.kind).terrains) {
        const Surface surface = is_whole_cell(terrain) ? surface_of(terrain) : Surface{};
        meanings_[terrain.value] = surface;
        stops_[terrain.value] = surface.is_solid()                       ? stops_all
                                : surface.is_floor()                     ? stops_a_fall
                                : surface.collision == Collision::ladder ? stops_at_its_top
                                                                         : 0;
        hash_ = hash_of(hash_, terrain.value, surface.collision, surface.finish);
    }
    // Cells of the rooms next door lie outside the bounds.
    cells_.for_each_chunk([&](Point place, const auto&) {
        chunk_range_ = chunk_range_.joined(rect_at(place, {1, 1}));
    });
    static constexpr std::array<CellValue, chunk_cells> empty_chunk{};
    for_each_point(chunk_range_, [&](Point place) {
        const CellGrid::SharedChunk* chunk = cells_.find_chunk(place);
        chunks_.push_back(chunk != nullptr ? (*chunk)->cells.data() : empty_chunk.data());
        if (chunk != nullptr) {
            hash_ = hash_of(hash_, place.x, place.y, (*chunk)->hash);
        }
    });
}

/// The reciprocal is a little too large, which rounds only positive numbers down. So this counts
/// from a cell to the left of any coordinate, and takes that many cells off again.
std::int64_t CollisionGrid::scale_origin(int offset) const {
    const std::int64_t cells = 8 * coordinate_limit / cell_size_;
    return (cells * cell_size_ - offset) * reciprocal_ - (cells << reciprocal_bits);
}

bool CollisionGrid::blocks_one_by_one(Point first, Point last, bool meets_floors) const {
    for (Point cell = first; cell.y <= last.y; ++cell.y) {
        for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
            if (meets_floors ? has_top(cell) : at(cell).is_solid()) {
                return true;
            }
        }
    }
    return false;
}

std::vector<Rect> regions_of(const Layer& layer, Surface surface) {
    const auto& painted = std::get<CellsLayer>(layer.kind);
    std::array<std::uint32_t, 256> counts{};
    std::uint64_t wanted = 0;
    for (const Terrain& terrain : painted.terrains) {
        if (surface_of(terrain) == surface && is_whole_cell(terrain)) {
            counts[terrain.value] = 1;
            wanted |= Chunk<CellValue>::bit_for(terrain.value);
        }
    }
    std::vector<Rect> regions;
    painted.cells.for_each_chunk([&](Point place, const CellGrid::SharedChunk& chunk) {
        if ((chunk->has_held & wanted) == 0) {
            return;
        }
        ChunkRows rows{};
        for (int index = 0; index < chunk_cells; ++index) {
            rows[index / chunk_size] |= counts[chunk->cells[index]] << index % chunk_size;
        }
        for (int y = 0; y < chunk_size; ++y) {
            while (rows[y] != 0) {
                regions.push_back(
                    layer.pixels_of(take_rectangle(rows, y).moved(place * chunk_size)));
            }
        }
    });
    return regions;
}

} // namespace ghostline
