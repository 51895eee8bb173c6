#include "geometry/deadly_cells.h"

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

std::vector<Rect> deadly_regions(const Layer& layer) {
    const auto* painted = std::get_if<CellsLayer>(&layer.kind);
    if (painted == nullptr ||
        std::ranges::none_of(painted->terrains, &Collision::kills, &Terrain::collision)) {
        return {};
    }
    std::array<std::uint32_t, 256> kills{};
    for (const Terrain& terrain : painted->terrains) {
        kills[terrain.value] = terrain.collision.kills() ? 1 : 0;
    }
    std::vector<Rect> regions;
    painted->cells.for_each_chunk([&](Point place, const CellGrid::SharedChunk& chunk) {
        ChunkRows rows{};
        for (int index = 0; index < chunk_cells; ++index) {
            rows[index / chunk_size] |= kills[chunk->cells[index]] << index % chunk_size;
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
