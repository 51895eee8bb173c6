// The TileSet of a cells layer: a terrain set for each of its terrains, with their collision.
#pragma once

#include "godot/tile_set_file.h"
#include "tiling/terrain_tiler.h"

namespace ghostline::godot {

class TerrainSet {
public:
    /// A digest of what a TileSet depends on. Layers that agree in it can share one.
    static std::string recipe_of(const Project& project, const Area& area, const Layer& layer);

    TerrainSet(Bundle& bundle, const std::string& key, const Project& project, const Area& area,
               const Layer& layer);

    const TileSetFile& file() const { return file_; }

    /// For a tile of such a layer, and the mask that it was chosen for. Null if there is none.
    const CellTile* find(const Tile& tile, int mask) const;

private:
    struct Added {
        const Terrain& terrain;
        const Skin& skin;
        /// Of its terrain set, and of the sheet that its skin is on.
        int number = 0;
        int sheet = 0;
    };

    int square_sheet();
    Values swatch_traits(const Added& added, int weight) const;
    Values skin_traits(const Added& added, int mask, int weight) const;
    void add_swatch(const Added& added);
    void add_skin(const Added& added);
    void keep(const AddressedTile& earlier, const Added& added);

    int grid_;
    Color tint_;
    TileSetFile file_;
    std::optional<int> square_sheet_;
    /// By the terrain's value, the mask and the art.
    std::map<std::tuple<int, int, Point>, CellTile> tiles_;
};

} // namespace ghostline::godot
