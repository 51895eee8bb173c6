#include "document/layer_edits.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tiling/learning.h"

namespace ghostline::test {
namespace {

constexpr Id hand_tiles{77};

/// A tile's column says whether it is the left end, the middle or the right end, and its row
/// whether it is the top.
Project tiled_by_hand() {
    Project project = level(R"(
        ................
        ................
        .####.....####..
        .####.....####..
    )");
    Area& area = edit_first_area(project);
    std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind).is_mask = true;
    const CellGrid cells = terrain_of(area);
    TilesLayer placed{{area.settings.tileset}};
    for_each_filled(cells, [&](Point cell, int) {
        const auto has = [&](int x, int y) { return cells.at(cell + Point{x, y}) != 0; };
        place_tile(placed, cell,
                   {0,
                    {!has(-1, 0) ? 0
                     : has(1, 0) ? 1
                                 : 2,
                     has(0, -1) ? 1 : 0}},
                   false);
    });
    place_tile(placed, {11, 3}, {0, {5, 5}}, false);
    area.layers.push_back({.id = hand_tiles, .name = "Ground", .kind = placed});
    return project;
}

std::optional<Point> hand_tile_at(const Area& area, Point cell) {
    const std::uint32_t packed =
        std::get<TilesLayer>(find_layer(area, hand_tiles)->kind).planes[0].at(cell);
    return packed != 0 ? std::optional(PlacedTile::unpack(packed).tile) : std::nullopt;
}

} // namespace

TEST_CASE("A terrain that is learned from the left half is tried on the right") {
    Project project = tiled_by_hand();
    const LearnedTerrain learned = learn_terrain(project, first_area(project).id, hand_tiles, {78});
    CHECK(learned.cases == 6);
    CHECK(learned.tried == 8);
    CHECK(learned.reproduced == 7);
}

TEST_CASE("Ground of which only the rim collides is learned whole, unless something is inside it") {
    const bool has_coin = GENERATE(false, true);
    Project project = tiled_by_hand();
    edit_terrain(edit_first_area(project)).fill({2, 3, 2, 1}, 0);
    if (has_coin) {
        place(project, {40, 56}, Coin{});
    }
    learn_terrain(project, first_area(project).id, hand_tiles, {78});
    CHECK(terrain_of(first_area(project)).at({3, 3}) == (has_coin ? 0 : 1));
}

TEST_CASE("Painting a learned terrain puts its tiles down, joins them up, and leaves the rest") {
    Workspace workspace({tiled_by_hand()});
    const int value = learn_from_layer(workspace, hand_tiles).value().second;
    workspace.edit_area("Paint", [&](Area& area) {
        edit_terrain(area).fill({14, 2, 1, 2}, static_cast<CellValue>(value));
        edit_terrain(area).fill({1, 2, 1, 2}, 0);
    });
    const Area& area = workspace.area();
    CHECK(hand_tile_at(area, {14, 2}) == Point{2, 0});
    CHECK(hand_tile_at(area, {13, 2}) == Point{1, 0});
    CHECK(hand_tile_at(area, {11, 3}) == Point{5, 5});
    CHECK(!hand_tile_at(area, {1, 2}));
    CHECK(hand_tile_at(area, {2, 3}) == Point{0, 1});
}

} // namespace ghostline::test
