// Autotiling: the tile of a cell follows from its neighbours, the tileset and the seed alone.
#pragma once

#include "tiling/skin.h"
#include "tiling/tile.h"

namespace ghostline {

class TerrainTiler {
public:
    /// `layer` is a cells layer of the area. A terrain with no tiles is a square of its colour.
    TerrainTiler(const Project& project, const Area& area, const Layer& layer);

    std::vector<Tile> tiles(const CellWindow& window) const;

    /// Of the terrain with this value.
    const Skin& skin(int value) const { return art_[value].skin; }
    /// True if tiles of different terrains overlap or come from different pictures.
    bool needs_sorting() const { return needs_sorting_; }

    /// The mask that a tile from this window was chosen for, whether or not the set has it.
    int wanted_mask(const CellWindow& window, const Tile& tile) const;

private:
    struct Art {
        Color color;
        Skin skin;
        /// The tiles to choose from, by mask. Empty if the terrain has none.
        std::vector<std::vector<AutotileTile>> variants;
    };

    int cell_mask(const CellWindow& window, Point cell) const;
    int corner_mask(const CellWindow& window, Point corner, int value) const;
    void add_corner_tiles(const CellWindow& window, Point cell, std::vector<Tile>& tiles) const;

    /// Both are indexed by cell value. Values of one family join each other.
    std::vector<Art> art_;
    std::array<int, 256> family_{};
    std::vector<int> dual_grid_values_;
    int seed_;
    int grid_;
    bool needs_sorting_ = false;
};

} // namespace ghostline
