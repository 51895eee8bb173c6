#include "tiling/learning.h"

#include "base/error.h"
#include "base/text.h"
#include "model/terrain_pieces.h"
#include "sheets/blob.h"
#include "tiling/skin.h"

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
    int column = 0;
    int mask = 0;
    std::uint32_t packed = 0;
};

template <class Key>
Key commonest_of(const std::map<Key, std::size_t>& counts) {
    return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })
        ->first;
}

/// A set is on one sheet, and its tiles are never flipped.
std::vector<AutotileTile> commonest_tiles(std::span<const TileExample> examples, int sheet) {
    std::map<int, std::map<Point, std::size_t>> counts;
    for (const TileExample& example : examples) {
        if (const PlacedTile tile = PlacedTile::unpack(example.packed);
            tile.sheet == sheet && tile.flips.empty()) {
            ++counts[example.mask][tile.tile];
        }
    }
    std::vector<AutotileTile> tiles;
    tiles.reserve(counts.size());
    for (const auto& [mask, uses] : counts) {
        tiles.push_back({mask, commonest_of(uses)});
    }
    return tiles;
}

Point tile_for_mask(const std::vector<AutotileTile>& tiles, int mask) {
    return std::ranges::find(tiles, nearest_mask(tiles, mask), &AutotileTile::mask)->tile;
}

void try_on_the_right_half(std::vector<TileExample> examples, int sheet, LearnedTerrain& result) {
    std::ranges::stable_sort(examples, {}, &TileExample::column);
    const std::span<const TileExample> all(examples);
    const std::vector<AutotileTile> tiles = commonest_tiles(all.first(all.size() / 2), sheet);
    for (const TileExample& example : all.subspan(all.size() / 2)) {
        ++result.tried;
        result.reproduced +=
            !tiles.empty() &&
                    PlacedTile{sheet, tile_for_mask(tiles, example.mask)}.packed() == example.packed
                ? 1
                : 0;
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
    for (const Point cell : near) {
        if (now.has(cell) && now.painted.cells.at(cell) == now.value &&
            (fresh.contains(cell) || old.mask_at(cell) != now.mask_at(cell))) {
            place_tile(placed, cell, {sheet, tile_for_mask(set.tiles, now.mask_at(cell))}, false);
        }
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
            examples.push_back({cell.x, body.mask_at(cell), packed});
            ++sheets[PlacedTile::unpack(packed).sheet];
        }
    });
    const int sheet = commonest_of(sheets);
    Autotile set{.name = tiles.name + " (learned)", .tiles = commonest_tiles(examples, sheet)};
    const Tileset* drawn = find_record(project.tilesets, placed->tilesets[sheet].id);
    if (set.tiles.empty() || drawn == nullptr || drawn->tile_size != Size{tiles.grid, tiles.grid}) {
        throw Error(fmt::format("the layer {} has no unflipped tiles of one cell to learn from",
                                in_quotes(tiles.name)));
    }
    LearnedTerrain result{mask_layer, value, set.tiles.size()};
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
