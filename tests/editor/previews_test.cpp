#include "support/catch.h"
#include "support/levels.h"
#include "tileset_studio/previews.h"

namespace ghostline::test {

TEST_CASE("The board shows every case of every kind of set") {
    const auto [kind, cases] =
        GENERATE(table<AutotileKind, std::size_t>({{AutotileKind::blob, 47},
                                                   {AutotileKind::edge, 16},
                                                   {AutotileKind::corner, 16},
                                                   {AutotileKind::dual_grid, 15}}));
    Project project = level("S");
    project.tilesets[0].edit().autotiles[0].kind = kind;
    const Area board = cases_board(*project.tilesets[0], "solid");
    TileCache cache;
    LayerTiles& tiles = cache.of(project, board, board.layers[0]);
    std::set<int> masks;
    for (const Tile& tile : tiles.tiles_in(board.bounds)) {
        masks.insert(tiles.terrain_tiler()->wanted_mask(tiles.window_around(tile.cell), tile));
    }
    CHECK(masks.size() == cases);
}

} // namespace ghostline::test
