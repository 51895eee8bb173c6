#include "tiling/terrain_tiler.h"

#include "tiling/blob.h"

#include <bit>

namespace ghostline {
namespace {

/// One wrong side is worse than four wrong corners.
int mask_distance(int a, int b) {
    const auto wrong = static_cast<unsigned>(a ^ b);
    return 5 * std::popcount(wrong & blob::sides) + std::popcount(wrong & blob::corners);
}

std::vector<std::vector<AutotileTile>> variants_by_mask(const Autotile& autotile) {
    std::vector<std::vector<AutotileTile>> variants(256);
    for (int mask = 0; mask < 256; ++mask) {
        if (blob::reduce(mask) == mask) {
            const int nearest = nearest_mask(autotile, mask);
            std::ranges::copy_if(autotile.tiles, std::back_inserter(variants[mask]),
                                 [&](const AutotileTile& tile) { return tile.mask == nearest; });
        }
    }
    return variants;
}

Point pick_variant(const std::vector<AutotileTile>& variants, int seed, Point cell) {
    if (variants.size() == 1) {
        return variants.front().tile;
    }
    int total = 0;
    for (const AutotileTile& variant : variants) {
        total += variant.weight;
    }
    int roll = static_cast<int>(hash_of(seed, cell.x, cell.y) % total);
    auto variant = variants.begin();
    for (; roll >= variant->weight; ++variant) {
        roll -= variant->weight;
    }
    return variant->tile;
}

} // namespace

int nearest_mask(const Autotile& autotile, int mask) {
    const auto distance = [mask](const AutotileTile& tile) {
        return mask_distance(tile.mask, mask);
    };
    return std::ranges::min_element(autotile.tiles, {}, distance)->mask;
}

TerrainTiler::TerrainTiler(const std::vector<Terrain>& terrains, const Tileset* tileset, int seed)
    : art_(256), seed_(seed) {
    for (const Terrain& terrain : terrains) {
        family_[terrain.value] = terrain.group != 0 ? -terrain.group : terrain.value;
        art_[terrain.value].color = terrain.color;
        if (tileset == nullptr) {
            continue;
        }
        const auto autotile =
            std::ranges::find(tileset->autotiles, terrain.autotile, &Autotile::name);
        if (autotile != tileset->autotiles.end() && !autotile->tiles.empty()) {
            art_[terrain.value].variants = variants_by_mask(*autotile);
        }
    }
}

std::vector<Tile> TerrainTiler::tiles(const CellWindow& window) const {
    std::vector<Tile> result;
    for_each_point(window.cells(), [&](Point cell) {
        if (window.at(cell) != 0) {
            result.reserve(chunk_cells);
            result.push_back(tile_at(window, cell));
        }
    });
    return result;
}

int TerrainTiler::mask_at(const CellWindow& window, Point cell) const {
    const std::int16_t* centre = window.address(cell);
    int mask = 0;
    for (int bit = 0; bit < 8; ++bit) {
        const int value = centre[CellWindow::step(blob::neighbours[bit])];
        if (value == CellWindow::outside || family_[value] == family_[*centre]) {
            mask |= 1 << bit;
        }
    }
    return blob::reduce(mask);
}

Tile TerrainTiler::tile_at(const CellWindow& window, Point cell) const {
    const Art& art = art_[window.at(cell)];
    if (art.variants.empty()) {
        return {.cell = cell, .tint = art.color};
    }
    return {.cell = cell, .art = pick_variant(art.variants[mask_at(window, cell)], seed_, cell)};
}

} // namespace ghostline
