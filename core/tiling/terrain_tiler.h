// Autotiling: the tile of a cell follows from its neighbours, the tileset and the seed alone.
#pragma once

#include "model/layer.h"
#include "tiling/tile.h"

namespace ghostline {

/// The mask in `autotile` that is most like `mask`, which is `mask` itself if it has a tile.
int nearest_mask(const Autotile& autotile, int mask);

class TerrainTiler {
public:
    /// With no tileset, terrains are squares of their colour.
    TerrainTiler(const std::vector<Terrain>& terrains, const Tileset* tileset, int seed);

    std::vector<Tile> tiles(const CellWindow& window) const;

    /// The reduced mask of a filled cell. Terrain carries on past the edge of the area.
    int mask_at(const CellWindow& window, Point cell) const;

private:
    struct Art {
        Color color;
        /// The variants for each reduced mask. Empty if the terrain has no tiles.
        std::vector<std::vector<AutotileTile>> variants;
    };

    Tile tile_at(const CellWindow& window, Point cell) const;

    /// Both are indexed by cell value. Values of one family join each other.
    std::vector<Art> art_;
    std::array<int, 256> family_{};
    int seed_;
};

} // namespace ghostline
