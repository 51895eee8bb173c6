#include "tiling/terrain_tiler.h"

#include "sheets/blob.h"
#include "sheets/layouts.h"

namespace ghostline {
namespace {

std::vector<std::vector<AutotileTile>> variants_by_mask(const Skin& skin) {
    std::vector<std::vector<AutotileTile>> variants(256);
    for (const int mask : sheets::masks_of(skin.kind)) {
        const int nearest = nearest_mask(skin.tiles, mask);
        std::ranges::copy_if(skin.tiles, std::back_inserter(variants[mask]),
                             [&](const AutotileTile& tile) { return tile.mask == nearest; });
    }
    return variants;
}

Point pick_variant(const std::vector<AutotileTile>& variants, int seed, Point cell) {
    if (variants.size() == 1) {
        return variants.front().tile;
    }
    std::uint32_t total = 0;
    for (const AutotileTile& variant : variants) {
        total += variant.weight;
    }
    auto roll = static_cast<int>(static_cast<std::uint32_t>(hash_of(seed, cell.x, cell.y)) % total);
    auto variant = variants.begin();
    for (; roll >= variant->weight; ++variant) {
        roll -= variant->weight;
    }
    return variant->tile;
}

} // namespace

TerrainTiler::TerrainTiler(const Project& project, const Area& area, const Layer& layer)
    : art_(256), seed_(layer.seed), grid_(layer.grid) {
    const auto& painted = std::get<CellsLayer>(layer.kind);
    std::set<Picture> pictures;
    for (const Terrain& terrain : painted.terrains) {
        family_[terrain.value] = terrain.group != 0 ? -terrain.group : terrain.value;
        Art& art = art_[terrain.value];
        art.color = terrain.color;
        const Shared<Tileset>* tileset = tileset_for(project, area, painted, terrain);
        const Autotile* autotile =
            tileset != nullptr ? find_autotile(**tileset, terrain.autotile) : nullptr;
        if (autotile != nullptr) {
            art.skin = skin_of(project, **tileset, *autotile);
        }
        if (art.skin.tiles.empty()) {
            art.skin = {};
            continue;
        }
        art.variants = variants_by_mask(art.skin);
        pictures.insert(art.skin.sheet.picture_at(0));
        if (art.skin.kind == AutotileKind::dual_grid) {
            dual_grid_values_.push_back(terrain.value);
        }
    }
    needs_sorting_ = pictures.size() > 1 || !dual_grid_values_.empty();
}

std::vector<Tile> TerrainTiler::tiles(const CellWindow& window) const {
    std::vector<Tile> result;
    std::size_t filled = 0;
    for_each_point(window.cells(), [&](Point cell) { filled += window.at(cell) != 0 ? 1 : 0; });
    result.reserve(filled);
    for_each_point(window.cells(), [&](Point cell) {
        if (!dual_grid_values_.empty()) {
            add_corner_tiles(window, cell, result);
        }
        const int value = window.at(cell);
        const Art& art = art_[value];
        if (value == 0 || art.skin.kind == AutotileKind::dual_grid) {
            return;
        }
        Tile& tile = result.emplace_back(Tile{.cell = cell, .order = value});
        if (art.variants.empty()) {
            tile.tint = art.color;
        } else {
            tile.art = pick_variant(art.variants[cell_mask(window, cell)], seed_, cell);
        }
    });
    return result;
}

int TerrainTiler::wanted_mask(const CellWindow& window, const Tile& tile) const {
    if (art_[tile.order].skin.kind != AutotileKind::dual_grid) {
        return cell_mask(window, tile.cell);
    }
    return corner_mask(
        window, tile.cell + Point{tile.shift.x > 0 ? 1 : 0, tile.shift.y > 0 ? 1 : 0}, tile.order);
}

/// Terrain carries on past the edge of the area.
int TerrainTiler::cell_mask(const CellWindow& window, Point cell) const {
    const std::int16_t* centre = window.address(cell);
    int mask = 0;
    for (int bit = 0; bit < 8; ++bit) {
        const int value = centre[CellWindow::step(blob::neighbours[bit])];
        mask |= (value == CellWindow::outside || family_[value] == family_[*centre] ? 1 : 0) << bit;
    }
    return sheets::mask_for(art_[*centre].skin.kind, blob::reduce(mask));
}

/// Of the four cells around the top left corner of the cell `corner`. It is 0 unless one of them
/// has `value`. A terrain runs on under those that it joins and that are drawn after it.
int TerrainTiler::corner_mask(const CellWindow& window, Point corner, int value) const {
    int mask = 0;
    bool is_there = false;
    for (int bit = 1; bit < 8; bit += 2) {
        const Point way = blob::neighbours[bit];
        const int found = window.nearest(corner + Point{std::min(way.x, 0), std::min(way.y, 0)});
        const bool covers = found >= value || art_[found].skin.kind != AutotileKind::dual_grid;
        mask |= (family_[found] == family_[value] && covers ? 1 : 0) << bit;
        is_there = is_there || found == value;
    }
    return is_there ? mask : 0;
}

/// A cell gives the tiles on its top left corner, and at the area's far edges those beyond it too.
void TerrainTiler::add_corner_tiles(const CellWindow& window, Point cell,
                                    std::vector<Tile>& tiles) const {
    const auto is_outside = [&](Point way) { return window.at(cell + way) == CellWindow::outside; };
    for_each_point(
        Rect{0, 0, is_outside({1, 0}) ? 2 : 1, is_outside({0, 1}) ? 2 : 1}, [&](Point way) {
            for (const int value : dual_grid_values_) {
                if (const int mask = corner_mask(window, cell + way, value); mask != 0) {
                    tiles.push_back(
                        {.cell = cell,
                         .shift = way * grid_ - Point{grid_ / 2, grid_ / 2},
                         .art = pick_variant(art_[value].variants[mask], seed_, cell + way),
                         .order = value});
                }
            }
        });
}

} // namespace ghostline
