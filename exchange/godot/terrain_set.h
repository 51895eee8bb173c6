// The TileSet of a cells layer: a terrain set for each of its terrains, with their collision.
#pragma once

#include "godot/tile_set_file.h"
#include "tiling/terrain_tiler.h"

namespace ghostline::godot {

class TerrainSet {
public:
    /// What a TileSet depends on. Layers that agree in it share one.
    struct Recipe {
        /// Each names its tileset itself.
        std::vector<Terrain> terrains;
        int grid = 0;
        Color tint;

        bool operator==(const Recipe&) const = default;
    };
    static Recipe recipe_of(const Project& project, const Area& area, const Layer& layer);

    TerrainSet(Bundle& bundle, const Project& project, const Area& area, const Layer& layer);

    const Recipe& recipe() const { return recipe_; }
    const TileSetFile& file() const { return file_; }

    /// For a tile of such a layer, and the mask that it was chosen for. Null if there is none.
    const CellTile* find(const Tile& tile, int mask) const;

private:
    void add_swatch(const Terrain& terrain);
    void add_skin(const Terrain& terrain, const Skin& skin, int sheet);

    Recipe recipe_;
    TileSetFile file_;
    std::optional<int> swatch_sheet_;
    /// By the terrain's value, the mask and the art.
    std::map<std::tuple<int, int, Point>, CellTile> tiles_;
};

} // namespace ghostline::godot
