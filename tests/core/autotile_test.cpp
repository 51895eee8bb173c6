#include "sheets/blob.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tiling/tile_cache.h"

namespace ghostline::test {
namespace {

Project empty_area(int cells) {
    Project project = level("S");
    edit_first_area(project).bounds = {-cells * 8, -cells * 8, cells * 16, cells * 16};
    return project;
}

/// The tiles of every cells and rules layer.
std::vector<Tile> all_tiles(const Project& project, TileCache& cache) {
    const Area& area = first_area(project);
    std::vector<Tile> tiles;
    for (const Layer& layer : area.layers) {
        if (layer.derives_tiles()) {
            std::ranges::copy(cache.of(project, area, layer).tiles_in(area.bounds),
                              std::back_inserter(tiles));
        }
    }
    return tiles;
}

std::vector<Tile> terrain_tiles(const Project& project) {
    const Area& area = first_area(project);
    return TileCache().of(project, area, *main_layer(area)).tiles_in(area.bounds);
}

/// The mask that a tile of the sheet is marked with, if it belongs to the named set.
std::optional<int> marked_mask(const Project& project, const std::string& set, const Tile& tile) {
    const Autotile& autotile =
        *std::ranges::find(project.tilesets.front()->autotiles, set, &Autotile::name);
    const auto found = std::ranges::find(autotile.tiles, tile.art, &AutotileTile::tile);
    return found != autotile.tiles.end() ? std::optional(found->mask) : std::nullopt;
}

} // namespace

TEST_CASE("The 256 neighbourhoods reduce to 47, and each shows its own tile") {
    std::set<int> reduced;
    for (int mask = 0; mask < 256; ++mask) {
        Project project = empty_area(8);
        CellGrid& cells = edit_terrain(edit_first_area(project));
        cells.set({0, 0}, 1);
        for (int bit = 0; bit < 8; ++bit) {
            cells.set(blob::neighbours[bit], mask >> bit & 1);
        }
        const std::vector<Tile> tiles = terrain_tiles(project);
        REQUIRE(marked_mask(project, "solid", *std::ranges::find(tiles, Point{}, &Tile::cell)) ==
                blob::reduce(mask));
        reduced.insert(blob::reduce(mask));
    }
    CHECK(reduced.size() == 47);
    CHECK(blob::reduce(1 + 2 + 4 + 8 + 128) == 1 + 2 + 4);
}

TEST_CASE("Tiles do not depend on paint order, and never borrow from another terrain") {
    std::mt19937 random(5);
    std::vector<std::pair<Point, CellValue>> shape;
    for_each_point(Rect{-6, -6, 12, 12},
                   [&](Point cell) { shape.emplace_back(cell, random() % 3); });

    std::optional<std::vector<Tile>> first;
    for (int order = 0; order < 20; ++order) {
        std::ranges::shuffle(shape, random);
        Project project = empty_area(16);
        TileCache cache;
        for (const auto& [cell, value] : shape) {
            edit_terrain(edit_first_area(project)).set(cell, value);
            all_tiles(project, cache);
        }
        const std::vector<Tile> tiles = all_tiles(project, cache);
        REQUIRE(tiles == first.value_or(tiles));
        first = tiles;
        for (const Tile& tile : terrain_tiles(project)) {
            const bool is_solid = terrain_of(first_area(project)).at(tile.cell) == 1;
            REQUIRE(marked_mask(project, is_solid ? "solid" : "one_way", tile));
        }
    }
}

TEST_CASE("After any edit the cached tiles equal a full recompute", "[slow]") {
    std::mt19937 random(6);
    const auto roll = [&](int count) { return static_cast<int>(random() % count); };
    Project project = empty_area(80);
    TileCache cache;
    for (int edit = 0; edit < 150; ++edit) {
        Area& area = edit_first_area(project);
        if (edit % 25 == 24) {
            resize(area, area.bounds.moved({16 * roll(5) - 32, 16 * roll(5) - 32}));
        } else {
            const Rect patch{roll(80) - 40, roll(80) - 40, 1 + roll(12), 1 + roll(12)};
            edit_terrain(area).fill(patch.clipped(cover(area.bounds, 16)), roll(3));
        }
        TileCache fresh;
        REQUIRE(all_tiles(project, cache) == all_tiles(project, fresh));
    }
}

TEST_CASE("Growing an area leftwards keeps every variant") {
    Project project = empty_area(16);
    Area& area = edit_first_area(project);
    edit_terrain(area).fill({-6, -6, 12, 12}, 1);
    const std::vector<Tile> before = terrain_tiles(project);
    resize(area, Rect::between(area.bounds.origin() - Point{80, 0}, area.bounds.end()));
    CHECK(terrain_tiles(project) == before);
}

TEST_CASE("A mask with no tile falls back to the nearest one") {
    const std::vector<AutotileTile> strip{{0, {}}, {blob::east, {}}, {blob::east | blob::west, {}}};
    CHECK(nearest_mask(strip, blob::north) == 0);
    CHECK(nearest_mask(strip, 255) == (blob::east | blob::west));
}

} // namespace ghostline::test
