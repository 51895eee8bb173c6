// TileMapLayers and the older TileMaps, as layers of placed tiles.
#pragma once

#include "tscn/tile_sets.h"

namespace ghostline::tscn {

struct PlacedCell {
    Point cell;
    TileChoice tile;
};

/// A TileMapLayer, or one layer of a TileMap.
struct MapLayer {
    const Node* node = nullptr;
    std::string name;
    std::vector<PlacedCell> cells;
    bool collides = true;
    double depth = 0;
};

/// Those that are switched on and have cells. Empty for any other node.
std::vector<MapLayer> layers_of(const Node& node);

/// The `z_index` that a node is drawn at.
double depth_of(const Node& node);

class TileMaps {
public:
    explicit TileMaps(GameContext& game) : game_(game) {}

    /// Makes a child of each cell that stands for a scene, throughout the tree.
    void place_scenes(Node& node);
    /// The box around its cells, in the level's pixels.
    RectF bounds_of(const MapLayer& layer);
    /// The side of its cells there.
    int cell_size(const MapLayer& layer);
    /// One that is turned, or whose cells are not whole squares, becomes an object for each tile.
    void add(const MapLayer& layer, Area& area, DraftArea& result);
    /// An empty layer on which to go on painting the sets' terrains, if there are any.
    void add_terrain_layer(Area& area, int grid);
    void finish();

private:
    TileSetReader& reader(const Node& node);
    void add_as_objects(const MapLayer& layer, std::size_t subject, DraftArea& result);

    GameContext& game_;
    std::map<std::string, TileSetReader> readers_;
};

} // namespace ghostline::tscn
