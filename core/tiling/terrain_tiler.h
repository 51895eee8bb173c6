// Autotiling: the tile of a cell follows from its neighbours, the tileset and the seed alone.
#pragma once

#include "tiling/blend_art.h"
#include "tiling/meetings.h"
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

    TilePicture art_of(const Tile& tile, int tick) const;
    /// Terrain fills its cell whatever the size of its art.
    Size size_of(const Tile& tile) const;

    /// Tiles for which this is less are drawn first. Tiles from one picture go together, slopes lie
    /// over the water that they stand in, and overhangs over everything.
    std::tuple<bool, bool, int, int> turn_of(const Tile& tile) const {
        return {tile.is_fringe, !tile.outline.empty(), art_[tile.order].priority, tile.order};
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
        int priority = 0;
        bool can_blend = false;
        /// The skin's, in the layer's pixels.
        Point overhang;
    };

    void add_art(const Project& project, const Area& area, const CellsLayer& painted,
                 const Terrain& terrain);
    bool is_shaped(int value) const {
        return value > 0 && art_[value].shape.form != CellForm::full;
    }
    void add_meetings(const Project& project, const Area& area, const CellsLayer& painted);
    Tile tile_for(const CellWindow& window, Point cell, int value) const;
    void add_fringe(const CellWindow& window, std::vector<Tile>& tiles) const;
    TilePicture unblended_art(int value, const Tile& tile, int tick) const;
    TilePicture spread_art(int value, const Tile& tile, int tick) const;
    int joined_bits(const CellWindow& window, Point cell, int value) const;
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
    /// Both are null if no terrains join each other.
    std::shared_ptr<const Meetings> meetings_;
    std::shared_ptr<BlendArt> blends_;
    int seed_;
    int grid_;
    bool has_shapes_ = false;
};

} // namespace ghostline
