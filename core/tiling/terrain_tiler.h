// Autotiling: the tile of a cell follows from its neighbours, the tileset and the seed alone.
#pragma once

#include "tiling/slope_art.h"
#include "tiling/tile.h"

namespace ghostline {

class TerrainTiler {
public:
    /// `layer` is a cells layer of the area. A terrain with no tiles is its shape in its colour.
    TerrainTiler(const Project& project, const Area& area, const Layer& layer);

    std::vector<Tile> tiles(const CellWindow& window) const;

    /// Of the terrain with this value.
    const Skin& skin(int value) const { return art_[value].skin; }
    bool has_dual_grid() const { return !dual_grid_values_.empty(); }

    /// The mask that a tile from this window was chosen for, whether or not the set has it.
    int wanted_mask(const CellWindow& window, const Tile& tile) const;

    /// For a tile that has an outline.
    const SlopeArt& slope_art(const Tile& tile) const { return *art_[tile.order].slopes; }
    const Picture& slope_picture(const Tile& tile, int tick) const {
        return art_[tile.order].slopes->picture(tile.outline, tile.art.value_or(Point{}), tick);
    }

private:
    struct Art {
        Color color;
        Collision collision = Collision::none;
        CellShape shape;
        Skin skin;
        /// The tiles to choose from, by mask. Empty if the terrain has none.
        std::vector<std::vector<AutotileTile>> variants;
        /// A whole and its pieces share it. Null if the layer has only whole cells.
        std::shared_ptr<SlopeArt> slopes;
    };

    void add_art(const Project& project, const Area& area, const CellsLayer& painted,
                 const Terrain& terrain);
    bool is_shaped(int value) const {
        return value > 0 && art_[value].shape.form != CellForm::full;
    }
    Tile tile_for(const CellWindow& window, Point cell, int value) const;
    CellOutline outline_at(const CellWindow& window, Point cell) const;
    int water_behind(const CellWindow& window, Point cell) const;
    int cell_mask(const CellWindow& window, Point cell, int value) const;
    int water_mask(const CellWindow& window, Point cell) const;
    int thin_slope_mask(const CellWindow& window, Point cell) const;
    int corner_mask(const CellWindow& window, Point corner, int value) const;
    void add_corner_tiles(const CellWindow& window, Point cell, std::vector<Tile>& tiles) const;

    /// Both are indexed by cell value. Values of one family join each other.
    std::vector<Art> art_;
    std::array<int, 256> family_{};
    std::vector<int> dual_grid_values_;
    int seed_;
    int grid_;
    bool has_shapes_ = false;
};

} // namespace ghostline
