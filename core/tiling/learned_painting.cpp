// `place_learned_tiles`: keeps a layer of placed tiles in step with a terrain that was learned from
// it.
#include "tiling/learning.h"
#include "tiling/skin.h"
#include "tiling/tile_habits.h"
#include "tiling/tiled_body.h"

namespace ghostline {
namespace {

std::vector<Point> changed_cells(const CellGrid& before, const CellGrid& after) {
    std::set<Point> chunks;
    for (const CellGrid* one : {&before, &after}) {
        const CellGrid* other = one == &before ? &after : &before;
        one->for_each_chunk([&](Point place, const CellGrid::SharedChunk& chunk) {
            if (const auto* twin = other->find_chunk(place);
                twin == nullptr || !twin->shares(chunk)) {
                chunks.insert(place);
            }
        });
    }
    std::vector<Point> cells;
    for (const Point chunk : chunks) {
        for_each_point(cells_of_chunk(chunk), [&](Point cell) {
            if (before.at(cell) != after.at(cell)) {
                cells.push_back(cell);
            }
        });
    }
    return cells;
}

TileHabits habits_around(const TiledBody& body, Point middle, int sheet) {
    constexpr int reach = 32;
    const TileAt tile_at = [&](Point cell) {
        return body.has(cell) ? plain_tile(base_tile(body.placed, cell), sheet) : std::nullopt;
    };
    TileHabits habits;
    for_each_point(rect_at(middle, {1, 1}).grown(reach).clipped(body.cells),
                   [&](Point cell) { habits.note(cell, tile_at); });
    return habits;
}

/// `now` reads `placed`.
void retile(const TiledBody& old, const TiledBody& now, const Autotile& set, int sheet,
            TilesLayer& placed) {
    std::set<Point> fresh;
    std::set<Point> near;
    for (const Point cell : changed_cells(old.painted.cells, now.painted.cells)) {
        // Where tiles came with the cells, as in a selection that is moved, they are meant.
        if (base_tile(old.placed, cell) != base_tile(placed, cell)) {
            continue;
        }
        if (now.painted.cells.at(cell) == now.value) {
            place_tile(placed, cell, {sheet, set.tiles.front().tile}, false);
            fresh.insert(cell);
        } else if (old.is_painted(cell)) {
            erase_tiles(placed, rect_at(cell, {1, 1}));
        }
        for_each_point(rect_at(cell, {1, 1}).grown(1), [&](Point each) { near.insert(each); });
    }
    std::erase_if(near, [&](Point cell) {
        return !now.has(cell) || now.painted.cells.at(cell) != now.value ||
               (!fresh.contains(cell) && old.mask_at(cell) == now.mask_at(cell));
    });
    if (near.empty()) {
        return;
    }
    const TileHabits habits = habits_around(old, *near.begin(), sheet);
    const TileAt settled = [&](Point cell) {
        return now.has(cell) && !near.contains(cell) ? plain_tile(base_tile(placed, cell), sheet)
                                                     : std::nullopt;
    };
    // Those that were there come first, so that their style spreads to the new ones.
    std::vector<Point> order(near.begin(), near.end());
    std::stable_partition(order.begin(), order.end(),
                          [&](Point cell) { return !fresh.contains(cell); });
    for (const Point cell : order) {
        place_tile(placed, cell,
                   {sheet, habits.choose(set.tiles, now.mask_at(cell), cell, settled)}, false);
        near.erase(cell);
    }
}

template <class Kind, class AnyArea>
auto* layer_as(AnyArea& area, Id id) {
    auto* layer = find_layer(area, id);
    return layer != nullptr ? std::get_if<Kind>(&layer->kind) : nullptr;
}

void follow_terrain(const Project& project, const Area& before, Area& area, const Layer& layer,
                    const Terrain& terrain) {
    const auto* old_painted = layer_as<CellsLayer>(before, layer.id);
    const auto* old_placed = layer_as<TilesLayer>(before, terrain.tiles_on.id);
    auto* placed = layer_as<TilesLayer>(area, terrain.tiles_on.id);
    const Tileset* tileset = find_record(project.tilesets, terrain.tileset.id);
    const Autotile* set = tileset != nullptr ? find_autotile(*tileset, terrain.autotile) : nullptr;
    const auto& painted = std::get<CellsLayer>(layer.kind);
    if (old_painted != nullptr && old_placed != nullptr && placed != nullptr && set != nullptr &&
        !set->tiles.empty() && old_painted->cells != painted.cells) {
        const Rect cells = layer.cells_in(area.bounds);
        retile({*old_painted, terrain.value, *old_placed, cells},
               {painted, terrain.value, *placed, cells}, *set, sheet_slot(*placed, terrain.tileset),
               *placed);
    }
}

} // namespace

void place_learned_tiles(const Project& project, const Area& before, Area& area) {
    for (const Layer& layer : area.layers) {
        const auto* painted = std::get_if<CellsLayer>(&layer.kind);
        if (painted == nullptr || before.bounds != area.bounds) {
            continue;
        }
        for (const Terrain& terrain : painted->terrains) {
            if (terrain.tiles_on.id && terrain.piece_of == 0) {
                follow_terrain(project, before, area, layer, terrain);
            }
        }
    }
}

} // namespace ghostline
