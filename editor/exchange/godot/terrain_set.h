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
    const CellTile* find(const TerrainTiler& tiler, const Tile& tile, int mask);

    /// With the tiles of earlier exports too.
    void write();

private:
    struct Added {
        Terrain terrain;
        Skin skin;
        /// Of its terrain set, and of the sheet that its skin is on.
        int number = 0;
        int sheet = 0;
    };

    const Added& added_for(const Tile& tile) const;
    int square_sheet();
    Values swatch_traits(const Added& added, int weight) const;
    Values skin_traits(const Added& added, int mask, int weight) const;
    void add_swatch(const Added& added);
    void add_skin(const Added& added);
    CellTile cut_tile(const TerrainTiler& tiler, const Tile& tile, const TileRole& role,
                      int weight);
    CellTile fringe_tile(const TerrainTiler& tiler, const Tile& tile);
    int sheet_of_picture(const TerrainTiler& tiler, const Tile& tile, std::string_view what);
    void keep(const AddressedTile& earlier, const Added& added);

    int grid_;
    Color tint_;
    TileSetFile file_;
    std::optional<int> square_sheet_;
    /// By the number of its terrain set.
    std::map<int, Added> added_;
    std::map<std::string, int> cut_sheets_;
    /// By the terrain's value, the mask, the art and the outline.
    std::map<std::tuple<int, int, Point, CellOutline>, CellTile> tiles_;
    /// Blends and overhangs: by the terrain's value, the mask, and the part of a picture.
    std::map<std::tuple<int, int, Picture, Point>, CellTile> made_tiles_;
};

} // namespace ghostline::godot
