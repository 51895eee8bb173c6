// The tiles of cells and rules layers, derived a chunk at a time and kept until something that
// they depend on changes. Nothing has to tell the cache about edits: it compares what it read.
#pragma once

#include "tiling/rule_tiler.h"
#include "tiling/terrain_tiler.h"

#include <map>

namespace ghostline {

/// One layer's tiles.
class LayerTiles {
public:
    /// Points this at the layer as it is now.
    void update(const Project& project, const Area& area, const Layer& layer);

    /// The tiles that can show in a rectangle of the layer's pixels, in drawing order.
    std::vector<Tile> tiles_in(Rect pixels);
    const std::vector<Tile>& tiles_of_chunk(Point chunk);

    TilePicture art_of(const Tile& tile, int tick) const;
    /// Terrain fills its cell whatever the size of its art. Decoration keeps the size of its own.
    Rect pixels_of(const Tile& tile) const;

    /// Null for a rules layer.
    const TerrainTiler* terrain_tiler() const {
        return terrain_tiler_ ? &*terrain_tiler_ : nullptr;
    }
    CellWindow window_around(Point cell) const {
        return {grid_, recipe_.cells, chunk_of(cell), next_door_};
    }

private:
    /// Everything but the cells that the tiles depend on.
    struct Recipe {
        std::vector<Terrain> terrains;
        Ref<Tileset> tileset;
        std::vector<Shared<Tileset>> tilesets;
        Shared<Images> images;
        std::optional<Shared<RuleSet>> rules;
        Rect cells;
        int grid = 0;
        int seed = 0;
        std::vector<Id> options;

        bool operator==(const Recipe&) const = default;
    };
    struct Entry {
        /// The content hashes of the chunk and its eight neighbours, combined.
        std::uint64_t neighbourhood = 0;
        CellWindow window;
        std::vector<Tile> tiles;
    };

    void make_tiler(const Project& project, const Area& area, const Layer& layer);

    Recipe recipe_;
    CellGrid grid_;
    /// Those of the rooms next door, and what they were read from.
    Grid<std::uint32_t> next_door_;
    Derived<AdjoiningRooms> adjoining_;
    /// Cells at which rules give way to a placed tile.
    Grid<std::uint32_t> taken_;
    std::optional<TerrainTiler> terrain_tiler_;
    std::optional<RuleTiler> rule_tiler_;
    Sheet rule_sheet_;
    std::map<Point, Entry> chunks_;
};

class TileCache {
public:
    /// `layer` is a cells or a rules layer.
    LayerTiles& of(const Project& project, const Area& area, const Layer& layer);

private:
    /// By area too, as areas share the ids of the template's layers and are drawn side by side.
    std::map<std::pair<Id, Id>, LayerTiles> layers_;
};

} // namespace ghostline
