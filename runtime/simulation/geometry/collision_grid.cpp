#include "geometry/collision_grid.h"

namespace ghostline {

CollisionGrid::CollisionGrid(const Layer& layer, Rect area_bounds, bool extends_upwards)
    : cells_(std::get<CellsLayer>(layer.kind).cells),
      chunk_range_(cover(layer.cells_in(area_bounds), chunk_size)), offset_(layer.offset),
      cell_size_(layer.grid), bias_(8 * coordinate_limit / layer.grid),
      reciprocal_((std::int64_t{1} << reciprocal_bits) / layer.grid + 1),
      top_row_(extends_upwards ? row_at(to_length(area_bounds.y)) : no_row),
      hash_(hash_of(layer.grid, layer.offset.x, layer.offset.y, top_row_)) {
    for (const Terrain& terrain : std::get<CellsLayer>(layer.kind).terrains) {
        meanings_[terrain.value] = terrain.collision;
        hash_ =
            hash_of(hash_, terrain.value, terrain.collision.shape, terrain.collision.surface.bits);
    }
    static constexpr std::array<CellValue, chunk_cells> empty_chunk{};
    for_each_point(chunk_range_, [&](Point place) {
        const CellGrid::SharedChunk* chunk = cells_.find_chunk(place);
        chunks_.push_back(chunk != nullptr ? (*chunk)->cells.data() : empty_chunk.data());
        if (chunk != nullptr) {
            hash_ = hash_of(hash_, place.x, place.y, (*chunk)->hash);
        }
    });
}

} // namespace ghostline
