#include "tiling/terrain_tiler.h"

#include "model/terrain_pieces.h"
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

/// Whether the shape covers the whole of its cell's side that lies that way.
bool covers_side(CellShape shape, Point way) {
    return std::ranges::count_if(polygon_of(shape, 2), [&](Vec2 corner) {
               const Point from_middle = rounded(corner) - Point{1, 1};
               return from_middle.x * from_middle.y != 0 &&
                      from_middle.x * way.x + from_middle.y * way.y > 0;
           }) == 2;
}

} // namespace

TerrainTiler::TerrainTiler(const Project& project, const Area& area, const Layer& layer)
    : art_(256), seed_(layer.seed), grid_(layer.grid) {
    const auto& painted = std::get<CellsLayer>(layer.kind);
    has_shapes_ = std::ranges::any_of(
        painted.terrains, [](const Terrain& terrain) { return terrain.form != CellForm::full; });
    for (const Terrain& terrain : whole_terrains(painted)) {
        add_art(project, area, painted, terrain);
    }
    for (const Terrain& piece : painted.terrains) {
        if (piece.piece_of != 0) {
            family_[piece.value] = family_[piece.piece_of];
            art_[piece.value] = art_[piece.piece_of];
            art_[piece.value].shape = piece.shape();
        }
    }
}

void TerrainTiler::add_art(const Project& project, const Area& area, const CellsLayer& painted,
                           const Terrain& terrain) {
    family_[terrain.value] = terrain.group != 0 ? -terrain.group : terrain.value;
    Art& art = art_[terrain.value] = {terrain.color, terrain.collision, terrain.shape()};
    const Shared<Tileset>* tileset = tileset_for(project, area, painted, terrain);
    const Autotile* autotile =
        tileset != nullptr ? find_autotile(**tileset, terrain.autotile) : nullptr;
    if (autotile != nullptr) {
        art.skin = skin_of(project, **tileset, *autotile);
    }
    if (autotile == nullptr || art.skin.tiles.empty()) {
        art.skin = {};
        art.slopes = has_shapes_ ? std::make_shared<SlopeArt>(grid_) : nullptr;
        return;
    }
    art.variants = variants_by_mask(art.skin);
    if (art.skin.kind == AutotileKind::dual_grid) {
        dual_grid_values_.push_back(terrain.value);
    }
    if (has_shapes_) {
        art.slopes =
            std::make_shared<SlopeArt>(art.skin, sheet_of(project, **tileset), autotile->slopes,
                                       terrain.collision == Collision::one_way);
    }
}

std::vector<Tile> TerrainTiler::tiles(const CellWindow& window) const {
    std::vector<Tile> result;
    std::size_t filled = 0;
    for_each_point(window.cells(), [&](Point cell) { filled += window.at(cell) != 0 ? 1 : 0; });
    result.reserve(filled);
    for_each_point(window.cells(), [&](Point cell) {
        if (has_dual_grid()) {
            add_corner_tiles(window, cell, result);
        }
        const int value = window.at(cell);
        if (value == 0) {
            return;
        }
        if (const int water = water_behind(window, cell); water != 0) {
            result.push_back(tile_for(window, cell, water));
        }
        const CellOutline outline = has_shapes_ ? outline_at(window, cell) : CellOutline{};
        if (!outline.empty() || art_[value].skin.kind != AutotileKind::dual_grid) {
            result.emplace_back(tile_for(window, cell, value)).outline = outline;
        }
    });
    return result;
}

Tile TerrainTiler::tile_for(const CellWindow& window, Point cell, int value) const {
    const Art& art = art_[value];
    Tile tile{.cell = cell, .order = value};
    if (art.variants.empty()) {
        tile.tint = art.color;
    } else {
        tile.art = pick_variant(art.variants[cell_mask(window, cell, value)], seed_, cell);
    }
    return tile;
}

/// Empty if the cell looks as it would among whole cells.
CellOutline TerrainTiler::outline_at(const CellWindow& window, Point cell) const {
    const int own = window.at(cell);
    const Art& art = art_[own];
    const bool stands_alone = art.variants.empty() || art.slopes->is_thin();
    CellOutline outline;
    bool has_shape = false;
    for_each_point(Rect{0, 0, 1, 1}.grown(stands_alone ? 0 : 1), [&](Point way) {
        const int value = window.at(cell + way);
        if (value == CellWindow::outside) {
            outline.set(way, {});
        } else if (family_[value] == family_[own]) {
            outline.set(way, art_[value].shape);
            has_shape = has_shape || is_shaped(value);
        }
    });
    return has_shape ? outline : CellOutline{};
}

/// The value of the water that shows through a slope, a ladder or a thin floor in it, or 0.
int TerrainTiler::water_behind(const CellWindow& window, Point cell) const {
    const auto has_room = [&](int value) {
        return value > 0 && art_[value].collision != Collision::water &&
               (is_shaped(value) || art_[value].collision == Collision::ladder ||
                art_[value].collision == Collision::one_way);
    };
    if (!has_room(window.at(cell))) {
        return 0;
    }
    for (const Point way : {Point{-1, 0}, Point{1, 0}, Point{0, -1}}) {
        const auto lets_in = [&](int value) {
            return has_room(value) && (!is_shaped(value) || !covers_side(art_[value].shape, way));
        };
        // The far cell of a gentle slope is two from the water.
        const int next = window.at(cell + way);
        const int value = lets_in(next) ? window.at(cell + way * 2) : next;
        if (value > 0 && art_[value].collision == Collision::water && lets_in(window.at(cell)) &&
            !is_shaped(value) && art_[value].skin.kind != AutotileKind::dual_grid) {
            return value;
        }
    }
    return 0;
}

int TerrainTiler::wanted_mask(const CellWindow& window, const Tile& tile) const {
    if (art_[tile.order].skin.kind != AutotileKind::dual_grid || !tile.outline.empty()) {
        return cell_mask(window, tile.cell, tile.order);
    }
    return corner_mask(
        window, tile.cell + Point{tile.shift.x > 0 ? 1 : 0, tile.shift.y > 0 ? 1 : 0}, tile.order);
}

/// Terrain carries on past the edge of the area.
int TerrainTiler::cell_mask(const CellWindow& window, Point cell, int value) const {
    const std::int16_t* centre = window.address(cell);
    int mask = 0;
    for (int bit = 0; bit < 8; ++bit) {
        const int other = centre[CellWindow::step(blob::neighbours[bit])];
        mask |= (other == CellWindow::outside || family_[other] == family_[value] ? 1 : 0) << bit;
    }
    const Art& art = art_[value];
    if (art.collision == Collision::water) {
        mask |= water_mask(window, cell);
    } else if (has_shapes_ && art.collision == Collision::one_way) {
        mask |= thin_slope_mask(window, cell);
    }
    return sheets::mask_for(art.skin.kind, blob::reduce(mask));
}

/// Water has no edge against what holds it, or against what stands in it.
int TerrainTiler::water_mask(const CellWindow& window, Point cell) const {
    int mask = 0;
    for (int bit = 0; bit < 8; ++bit) {
        const Point next = cell + blob::neighbours[bit];
        const int value = window.at(next);
        const bool is_ground = value > 0 && art_[value].collision == Collision::solid &&
                               (!is_shaped(value) || next.y >= cell.y);
        mask |= (is_ground || water_behind(window, next) != 0 ? 1 : 0) << bit;
    }
    return mask;
}

/// A thin slope runs on into the cells at its corners.
int TerrainTiler::thin_slope_mask(const CellWindow& window, Point cell) const {
    const int own = window.at(cell);
    int mask = 0;
    for (int bit = 1; bit < 8; bit += 2) {
        const Point way = blob::neighbours[bit];
        const int value = window.at(cell + way);
        if (value > 0 && family_[value] == family_[own] && is_shaped(way.y < 0 ? value : own)) {
            mask |= way.x > 0 ? blob::east : blob::west;
        }
    }
    return mask;
}

/// Of the four cells around the top left corner of the cell `corner`. It is 0 unless one of them
/// has `value`, and beside a slope, whose neighbours are drawn cell by cell. A terrain runs on
/// under those that it joins and that are drawn after it.
int TerrainTiler::corner_mask(const CellWindow& window, Point corner, int value) const {
    int mask = 0;
    bool is_there = false;
    for (int bit = 1; bit < 8; bit += 2) {
        const Point way = blob::neighbours[bit];
        const int found = window.nearest(corner + Point{std::min(way.x, 0), std::min(way.y, 0)});
        if (is_shaped(found) && family_[found] == family_[value]) {
            return 0;
        }
        const bool covers = found >= value || art_[found].skin.kind != AutotileKind::dual_grid;
        mask |= (family_[found] == family_[value] && covers ? 1 : 0) << bit;
        is_there = is_there || found == value;
    }
    return is_there ? mask : 0;
}

/// A cell gives the tiles on its top left corner, and at the area's far edges those beyond it too.
void TerrainTiler::add_corner_tiles(const CellWindow& window, Point cell,
                                    std::vector<Tile>& tiles) const {
    const auto is_outside = [&](Point way) { return !window.is_in_area(cell + way); };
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
