#include "tiling/learning.h"

#include "base/error.h"
#include "base/text.h"
#include "model/terrain_pieces.h"
#include "sheets/blob.h"
#include "tiling/skin.h"
#include "tiling/tile_habits.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// The lowest, as what lies on top of it is decoration.
std::uint32_t base_tile(const TilesLayer& placed, Point cell) {
    return placed.planes.empty() ? 0 : placed.planes.front().at(cell);
}

/// The cells that are of one terrain and show a tile for it.
struct TiledBody {
    const CellsLayer& painted;
    int value;
    const TilesLayer& placed;
    Rect cells;

    bool is_painted(Point cell) const {
        const Terrain* whole = find_whole(painted, painted.cells.at(cell));
        return whole != nullptr && whole->value == value;
    }
    bool has(Point cell) const { return base_tile(placed, cell) != 0 && is_painted(cell); }

    /// Past the edge of the area, the cells go on as they are at it.
    int mask_at(Point cell) const {
        int mask = 0;
        for (int bit = 0; bit < 8; ++bit) {
            const Point next = cell + blob::neighbours[bit];
            const Point inside{std::clamp(next.x, cells.x, cells.right() - 1),
                               std::clamp(next.y, cells.y, cells.bottom() - 1)};
            mask |= (has(inside) ? 1 : 0) << bit;
        }
        return blob::reduce(mask);
    }
};

struct TileExample {
    Point cell;
    int mask = 0;
    std::uint32_t packed = 0;
};

template <class Key>
Key commonest_of(const std::map<Key, std::size_t>& counts) {
    return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })
        ->first;
}

/// A set is on one sheet, and its tiles are never flipped.
std::optional<Point> plain_tile(std::uint32_t packed, int sheet) {
    const PlacedTile tile = PlacedTile::unpack(packed);
    return packed != 0 && tile.sheet == sheet && tile.flips.empty() ? std::optional(tile.tile)
                                                                    : std::nullopt;
}

/// Each weighs as much as it is used.
std::vector<AutotileTile> tiles_in(std::span<const TileExample> examples, int sheet) {
    constexpr std::size_t heaviest = 1000;
    constexpr std::size_t most_variants = 24;
    std::map<int, std::map<Point, std::size_t>> counts;
    for (const TileExample& example : examples) {
        if (const std::optional<Point> tile = plain_tile(example.packed, sheet)) {
            ++counts[example.mask][*tile];
        }
    }
    std::vector<AutotileTile> tiles;
    for (const auto& [mask, uses] : counts) {
        const std::size_t most = std::max(uses.at(commonest_of(uses)), heaviest);
        std::vector<AutotileTile> variants;
        for (const auto& [tile, count] : uses) {
            variants.push_back(
                {mask, tile, static_cast<int>(std::max<std::size_t>(count * heaviest / most, 1))});
        }
        std::ranges::stable_sort(variants, std::greater{}, &AutotileTile::weight);
        variants.resize(std::min(variants.size(), most_variants));
        tiles.insert(tiles.end(), variants.begin(), variants.end());
    }
    return tiles;
}

/// It is painted a column at a time, and sees none of the tiles that are really there.
void try_on_the_right_half(std::vector<TileExample> examples, int sheet, LearnedTerrain& result) {
    std::ranges::sort(examples, {},
                      [](const TileExample& each) { return std::pair(each.cell.x, each.cell.y); });
    const auto left = std::span(examples).first(examples.size() / 2);
    Grid<std::uint32_t> known;
    const TileAt tile_at = [&](Point cell) { return plain_tile(known.at(cell), sheet); };
    for (const TileExample& example : left) {
        known.set(example.cell, example.packed);
    }
    TileHabits habits;
    for (const TileExample& example : left) {
        habits.note(example.cell, tile_at);
    }
    const std::vector<AutotileTile> tiles = tiles_in(left, sheet);
    result.tried = examples.size() - left.size();
    for (const TileExample& example : std::span(examples).last(tiles.empty() ? 0 : result.tried)) {
        const PlacedTile chosen{sheet, habits.choose(tiles, example.mask, example.cell, tile_at)};
        known.set(example.cell, chosen.packed());
        result.reproduced += chosen.packed() == example.packed ? 1 : 0;
    }
}

/// The layer and the value of the terrain that lies under a third of the tiles, or more.
std::optional<std::pair<Id, int>> terrain_under(const Area& area, const Layer& tiles) {
    std::map<std::pair<Id, int>, std::size_t> counts;
    std::size_t all = 0;
    for_each_filled(std::get<TilesLayer>(tiles.kind).planes.front(), [&](Point cell,
                                                                         std::uint32_t) {
        ++all;
        for (const Layer& layer : area.layers) {
            const auto* painted = std::get_if<CellsLayer>(&layer.kind);
            const Terrain* whole = painted != nullptr && painted->is_mask &&
                                           layer.grid == tiles.grid && layer.offset == tiles.offset
                                       ? find_whole(*painted, painted->cells.at(cell))
                                       : nullptr;
            if (whole != nullptr && (whole->tiles_on.id == tiles.id || !whole->tiles_on.id)) {
                ++counts[{layer.id, whole->value}];
            }
        }
    });
    return !counts.empty() && 3 * counts.at(commonest_of(counts)) >= all
               ? std::optional(commonest_of(counts))
               : std::nullopt;
}

/// For tiles that nothing collides with.
std::pair<Id, int> add_mask_for(Area& area, const Layer& tiles, Id id) {
    if (area.layers.size() >= limits::layers) {
        throw Error(fmt::format("the area has the limit of {} layers", limits::layers));
    }
    CellsLayer painted{.terrains = {{.name = tiles.name, .collision = Collision::none}},
                       .is_mask = true};
    for_each_filled(std::get<TilesLayer>(tiles.kind).planes.front(),
                    [&](Point cell, std::uint32_t) { painted.cells.set(cell, 1); });
    area.layers.push_back({.id = id,
                           .name = tiles.name + " cells",
                           .grid = tiles.grid,
                           .offset = tiles.offset,
                           .parallax = tiles.parallax,
                           .kind = std::move(painted)});
    return {id, 1};
}

std::vector<Point> changed_cells(const CellGrid& before, const CellGrid& after) {
    std::set<Point> chunks;
    for (const auto& [one, other] : {std::pair{&before, &after}, std::pair{&after, &before}}) {
        one->for_each_chunk([&, other = other](Point place, const CellGrid::SharedChunk& chunk) {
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

std::string describe(const LearnedTerrain& learned) {
    return fmt::format("learned from the left half alone, it gives {}% of the right half's {}",
                       100 * learned.reproduced / std::max<std::size_t>(learned.tried, 1),
                       counted(learned.tried, "tile"));
}

LearnedTerrain learn_terrain(Project& project, Id area_id, Id tiles_layer, Id spare_id) {
    Area area = **find_area(project, area_id);
    const Layer tiles = *find_layer(area, tiles_layer);
    const auto* placed = std::get_if<TilesLayer>(&tiles.kind);
    if (placed == nullptr || placed->planes.empty()) {
        throw Error(fmt::format("the layer {} has no placed tiles", in_quotes(tiles.name)));
    }
    const std::optional<std::pair<Id, int>> under = terrain_under(area, tiles);
    const auto [mask_layer, value] = under ? *under : add_mask_for(area, tiles, spare_id);
    CellsLayer& painted = *layer_as<CellsLayer>(area, mask_layer);
    const TiledBody body{painted, value, *placed, tiles.cells_in(area.bounds)};
    std::vector<TileExample> examples;
    std::map<int, std::size_t> sheets{{0, 0}};
    for_each_filled(placed->planes.front(), [&](Point cell, std::uint32_t packed) {
        if (painted.cells.at(cell) == body.value) {
            examples.push_back({cell, body.mask_at(cell), packed});
            ++sheets[PlacedTile::unpack(packed).sheet];
        }
    });
    const int sheet = commonest_of(sheets);
    Autotile set{.name = tiles.name + " (learned)", .tiles = tiles_in(examples, sheet)};
    const Tileset* drawn = find_record(project.tilesets, placed->tilesets[sheet].id);
    if (set.tiles.empty() || drawn == nullptr || drawn->tile_size != Size{tiles.grid, tiles.grid}) {
        throw Error(fmt::format("the layer {} has no unflipped tiles of one cell to learn from",
                                in_quotes(tiles.name)));
    }
    std::set<int> masks;
    std::ranges::transform(set.tiles, std::inserter(masks, masks.end()), &AutotileTile::mask);
    LearnedTerrain result{mask_layer, value, masks.size()};
    try_on_the_right_half(std::move(examples), sheet, result);

    Tileset& tileset = edit_shared(project.tilesets, drawn->id);
    set.name = free_name(set.name, " ", [&](const std::string& name) {
        return find_autotile(tileset, name) != nullptr;
    });
    Terrain& terrain = *std::ranges::find(painted.terrains, value, &Terrain::value);
    terrain.tileset = {tileset.id};
    terrain.autotile = set.name;
    terrain.tiles_on = {tiles.id};
    update_pieces(painted);
    tileset.autotiles.push_back(std::move(set));
    edit_area(project, area_id) = std::move(area);
    return result;
}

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
