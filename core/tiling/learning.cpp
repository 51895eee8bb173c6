#include "tiling/learning.h"

#include "base/error.h"
#include "base/text.h"
#include "tiling/skin.h"
#include "tiling/tile_habits.h"
#include "tiling/tiled_body.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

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

/// Some games make only the rim of the ground collide. This paints the tiles within such a rim,
/// where nothing is and nobody can go, and returns how many they are.
std::size_t fill_within_rim(const Area& area, const Layer& tiles, CellsLayer& painted, int value) {
    const TiledBody body{painted, value, std::get<TilesLayer>(tiles.kind),
                         tiles.cells_in(area.bounds)};
    constexpr CellValue visited = 1;
    constexpr CellValue occupied = 2;
    CellGrid seen;
    for (const Entity& entity : *area.entities) {
        seen.fill(tiles.cells_in(bounds_of(entity)).clipped(body.cells), occupied);
    }
    std::size_t filled = 0;
    for_each_filled(body.placed.planes.front(), [&](Point first, std::uint32_t) {
        std::vector<Point> region;
        bool is_sealed = true;
        const auto visit = [&](Point cell) {
            const bool is_inside = body.cells.contains(cell);
            if (!is_inside || body.is_painted(cell) || seen.at(cell) == visited) {
                is_sealed = is_sealed && (is_inside || !area.place);
            } else if (base_tile(body.placed, cell) == 0 || seen.at(cell) == occupied ||
                       painted.cells.at(cell) != 0) {
                is_sealed = false;
            } else {
                seen.set(cell, visited);
                region.push_back(cell);
            }
        };
        visit(first);
        for (std::size_t next = 0; next < region.size(); ++next) {
            for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                visit(region[next] + way);
            }
        }
        for (const Point cell : std::span(region).first(is_sealed ? region.size() : 0)) {
            painted.cells.set(cell, static_cast<CellValue>(value));
            ++filled;
        }
    });
    return filled;
}

/// The layer and the value of the terrain that lies under a third of the tiles, or around them.
std::optional<std::pair<Id, int>> terrain_under(Area& area, const Layer& tiles) {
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
    if (counts.empty()) {
        return std::nullopt;
    }
    const auto [id, value] = commonest_of(counts);
    auto& painted = std::get<CellsLayer>(find_layer(area, id)->kind);
    CellsLayer filled = painted;
    const bool is_rim = find_terrain(painted, value)->collision == Collision::solid;
    if (3 * (counts.at({id, value}) + (is_rim ? fill_within_rim(area, tiles, filled, value) : 0)) <
        all) {
        return std::nullopt;
    }
    painted = std::move(filled);
    return std::pair(id, value);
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
    auto& painted = std::get<CellsLayer>(find_layer(area, mask_layer)->kind);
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
    LearnedTerrain result{mask_layer, value, under.has_value(), masks.size()};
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

} // namespace ghostline
