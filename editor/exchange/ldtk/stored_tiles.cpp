#include "ldtk/stored_tiles.h"

#include "import/foreign_json.h"
#include "tiling/tile_cache.h"

namespace ghostline::ldtk {
namespace {

struct StoredTile {
    Point pixel;
    Point source;
    int flips = 0;

    auto operator<=>(const StoredTile&) const = default;
};

Point point_at(const JsonPlace& tile, std::string_view key) {
    const JsonPlace pair = tile.at(key);
    pair.expect_size(2);
    return {pair[0].whole_number({}), pair[1].whole_number({})};
}

std::vector<StoredTile> read_stored(const JsonPlace& instance, std::string_view key) {
    std::vector<StoredTile> tiles;
    for_each_in(instance, key, [&](const JsonPlace& tile) {
        tiles.push_back({point_at(tile, "px"), point_at(tile, "src"),
                         whole_or(tile, "f", 0, {.min = 0, .max = 3})});
    });
    return tiles;
}

} // namespace

void read_placed_tiles(const JsonPlace& instance, int tileset_uid, Rect area_bounds,
                       Tilesets& tilesets, Layer& layer, Notes& notes) {
    TilesLayer placed{{{tilesets.find(tileset_uid)->id}}};
    for (const StoredTile& tile : read_stored(instance, "gridTiles")) {
        const Point cell = floor_div(tile.pixel, layer.grid);
        if (!layer.cells_in(area_bounds).contains(cell) ||
            (placed.planes.size() == TilesLayer::most_stacked &&
             placed.planes.back().at(cell) != 0)) {
            notes.add("A tile outside its level, or on top of 64 others, is left out");
            continue;
        }
        place_tile(placed, cell,
                   {0, tilesets.tile_at(tileset_uid, tile.source), Flips::from_bits(tile.flips)},
                   true);
    }
    // LDtk's tiles hang from the top of their cells, and ours stand on the bottom.
    layer.offset.y += tilesets.find(tileset_uid)->tile_size.height - layer.grid;
    layer.kind = std::move(placed);
}

std::size_t count_stale_tiles(const JsonPlace& instance, const Project& project, const Area& area,
                              const Layer& layer) {
    std::vector<StoredTile> stored = read_stored(instance, "autoLayerTiles");
    // Rules need the real art, to know which tiles hide those under them.
    const Tileset& tileset = **tileset_for(project, area, std::get<RulesLayer>(layer.kind).tileset);
    if (stored.empty() || project.images->at(tileset.image)->is_missing) {
        return 0;
    }
    LayerTiles tiles;
    tiles.update(project, area, layer);
    std::vector<StoredTile> derived;
    for (const Tile& tile : tiles.tiles_in(area.bounds.grown(limits::area_pixels))) {
        derived.push_back({tiles.pixels_of(tile).origin(),
                           tiles.sheet_of(tile).geometry.source(*tile.art).origin(),
                           tile.flips.bits});
    }
    std::ranges::sort(stored);
    std::ranges::sort(derived);
    std::vector<StoredTile> different;
    std::ranges::set_symmetric_difference(stored, derived, std::back_inserter(different));
    return different.size();
}

} // namespace ghostline::ldtk
