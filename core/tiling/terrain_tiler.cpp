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

int weight_of(const AutotileTile& variant) {
    return variant.weight;
}

int weight_of(const DrawnMeeting* variant) {
    return variant->weight;
}

template <class Variant>
const Variant& pick_variant(const std::vector<Variant>& variants, int seed, Point cell) {
    if (variants.size() == 1) {
        return variants.front();
    }
    std::uint32_t total = 0;
    for (const Variant& variant : variants) {
        total += weight_of(variant);
    }
    auto roll = static_cast<int>(static_cast<std::uint32_t>(hash_of(seed, cell.x, cell.y)) % total);
    auto variant = variants.begin();
    for (; roll >= weight_of(*variant); ++variant) {
        roll -= weight_of(*variant);
    }
    return *variant;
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
    add_meetings(project, area, painted);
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
    art.priority = terrain.priority;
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
    const Size tile = art.skin.sheet.geometry.tile;
    art.overhang = {art.skin.overhang.x * grid_ / tile.width,
                    art.skin.overhang.y * grid_ / tile.height};
    if (art.skin.kind == AutotileKind::dual_grid) {
        dual_grid_values_.push_back(terrain.value);
    }
    if (has_shapes_) {
        art.slopes =
            std::make_shared<SlopeArt>(art.skin, sheet_of(project, **tileset), autotile->slopes,
                                       terrain.collision == Collision::one_way);
    }
}

void TerrainTiler::add_meetings(const Project& project, const Area& area,
                                const CellsLayer& painted) {
    std::vector<Meetings::Party> parties;
    for (const Terrain& terrain : whole_terrains(painted)) {
        if (const Skin& skin = art_[terrain.value].skin;
            terrain.group != 0 && !skin.tiles.empty()) {
            parties.push_back(
                {terrain, &**tileset_for(project, area, painted, terrain), skin.kind});
        }
    }
    if (parties.size() < 2) {
        return;
    }
    meetings_ = std::make_shared<const Meetings>(project, painted, parties);
    blends_ = std::make_shared<BlendArt>();
    for (const Meetings::Party& party : parties) {
        art_[party.terrain.value].can_blend = meetings_->can_blend(party.terrain.value);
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
            if (art_[value].overhang != Point{}) {
                add_fringe(window, result);
            }
        }
    });
    return result;
}

Tile TerrainTiler::tile_for(const CellWindow& window, Point cell, int value) const {
    const Art& art = art_[value];
    Tile tile{.cell = cell, .order = value};
    if (art.variants.empty()) {
        tile.tint = art.color;
        return tile;
    }
    const int joined = joined_bits(window, cell, value);
    const int mask = sheets::mask_for(art.skin.kind, blob::reduce(joined));
    tile.art = pick_variant(art.variants[mask], seed_, cell).tile;
    if (art.can_blend && window.at(cell) == value) {
        tile.blend = meetings_->around_cell(window, cell, joined);
    }
    return tile;
}

/// For the tile that was just added. A slope that is a floor carries its top along.
void TerrainTiler::add_fringe(const CellWindow& window, std::vector<Tile>& tiles) const {
    const Tile body = tiles.back();
    const Art& art = art_[body.order];
    const int covered =
        (art.overhang.x > 0 ? blob::east | blob::west : 0) | (art.overhang.y > 0 ? blob::north : 0);
    const bool is_slope = is_shaped(body.order);
    if (is_slope ? art.slopes->carries_fringe(art.shape)
                 : (joined_bits(window, body.cell, body.order) & covered) != covered) {
        tiles.push_back({.cell = body.cell,
                         .shift = art.overhang * -1,
                         .art = body.art,
                         .order = body.order,
                         .outline = is_slope ? body.outline : CellOutline{},
                         .is_fringe = true});
    }
}

Size TerrainTiler::size_of(const Tile& tile) const {
    if (tile.is_fringe) {
        const Point overhang = art_[tile.order].overhang;
        return {grid_ + 2 * overhang.x, grid_ + overhang.y};
    }
    const bool hangs = !tile.outline.empty() && slope_art(tile).is_thin();
    return {grid_, (hangs ? 2 : 1) * grid_};
}

TilePicture TerrainTiler::art_of(const Tile& tile, int tick) const {
    TilePicture under = unblended_art(tile.order, tile, tick);
    if (!tile.is_blended() || size_of(tile).height != grid_) {
        return under;
    }
    const Meeting& meeting = meetings_->meeting_at(tile.order, tile.blend);
    std::vector<BlendLayer> layers;
    // What was drawn for whole cells does not fit a slope.
    if (tile.outline.empty() && !meeting.whole.empty()) {
        const DrawnMeeting& drawn = *pick_variant(meeting.whole, seed_, tile.cell);
        under = drawn.sheet->art_at(drawn.tile, tick);
    }
    for (const sheets::Corner corner : values_of<sheets::Corner>()) {
        const DrawnMeeting* drawn = meeting.quarters[index_of(corner)];
        if (drawn != nullptr && !is_shaped(tile.order)) {
            layers.push_back({drawn->sheet->art_at(drawn->tile, tick), 0, corner});
        }
    }
    for (const Spread& spread : meeting.spreads) {
        layers.push_back({spread_art(spread.value, tile, tick), spread.mask});
    }
    return blends_->picture(under, layers);
}

TilePicture TerrainTiler::unblended_art(int value, const Tile& tile, int tick) const {
    const Art& art = art_[value];
    if (!tile.outline.empty()) {
        const Picture& picture =
            tile.is_fringe ? art.slopes->fringe(art.shape, tick)
                           : art.slopes->picture(tile.outline, tile.art.value_or(Point{}), tick);
        return {picture, picture->bounds()};
    }
    const Sheet& sheet = tile.is_fringe ? art.skin.fringe : art.skin.sheet;
    return tile.art ? sheet.art_at(*tile.art, tick) : TilePicture{};
}

/// What the cell would show if it were of that terrain, so that its edges run on.
TilePicture TerrainTiler::spread_art(int value, const Tile& tile, int tick) const {
    const Art& art = art_[value];
    int joined = 0;
    for (std::size_t way = 0; way < tile.blend.size(); ++way) {
        joined |= (tile.blend[way] != 0 ? 1 : 0) << way;
    }
    const int mask = sheets::mask_for(art.skin.kind, blob::reduce(joined));
    const bool is_thin = !tile.outline.empty() && art.slopes->is_thin();
    return unblended_art(
        value,
        {.art = art.variants[mask].front().tile, .outline = is_thin ? CellOutline{} : tile.outline},
        tick);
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
    if (!tile.is_on_dual_grid()) {
        return cell_mask(window, tile.cell, tile.order);
    }
    return corner_mask(
        window, tile.cell + Point{tile.shift.x > 0 ? 1 : 0, tile.shift.y > 0 ? 1 : 0}, tile.order);
}

int TerrainTiler::cell_mask(const CellWindow& window, Point cell, int value) const {
    return sheets::mask_for(art_[value].skin.kind, blob::reduce(joined_bits(window, cell, value)));
}

/// Terrain carries on past the edge of the area.
int TerrainTiler::joined_bits(const CellWindow& window, Point cell, int value) const {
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
    return mask;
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
        const bool covers =
            std::pair(art_[found].priority, found) >= std::pair(art_[value].priority, value) ||
            art_[found].skin.kind != AutotileKind::dual_grid;
        mask |= (family_[found] == family_[value] && covers ? 1 : 0) << bit;
        is_there = is_there || found == value;
    }
    return is_there ? mask : 0;
}

/// A cell gives the tiles on its top left corner, and at the area's far edges those beyond it too.
void TerrainTiler::add_corner_tiles(const CellWindow& window, Point cell,
                                    std::vector<Tile>& tiles) const {
    const auto is_outside = [&](Point way) { return !window.is_in_area(cell + way); };
    const Rect corners{0, 0, is_outside({1, 0}) ? 2 : 1, is_outside({0, 1}) ? 2 : 1};
    for_each_point(corners, [&](Point way) {
        Around last_blend{};
        for (const int value : dual_grid_values_) {
            const int mask = corner_mask(window, cell + way, value);
            const Around blend = mask != 0 && meetings_
                                     ? meetings_->around_corner(window, cell + way, value)
                                     : Around{};
            // A tile that was drawn for the terrains of a corner stands for all of them.
            if (mask != 0 && (blend == Around{} || std::exchange(last_blend, blend) != blend)) {
                tiles.push_back(
                    {.cell = cell,
                     .shift = way * grid_ - Point{grid_ / 2, grid_ / 2},
                     .art = pick_variant(art_[value].variants[mask], seed_, cell + way).tile,
                     .order = value,
                     .blend = blend});
            }
        }
    });
}

} // namespace ghostline
