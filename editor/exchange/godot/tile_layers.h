// Cells, rules and placed tiles as TileMapLayers, and the TileSets that areas share.
#pragma once

#include "godot/decor_set.h"
#include "godot/terrain_set.h"

namespace ghostline::godot {

class TileLayers {
public:
    TileLayers(Bundle& bundle, const Project& project);

    /// At least one, from back to front, for any layer but an image.
    std::vector<Node> nodes_of(Document& scene, const Area& area, const Layer& layer);

    /// After the last layer.
    void write_tile_sets();

    /// What a mask shows itself, as the rules that read it know nothing of slopes. Mostly none.
    std::vector<Node> unruled_nodes(Document& scene, const Area& area, const Layer& layer);

private:
    TerrainSet& terrain_set(const std::string& part, const Area& area, const Layer& layer);
    std::vector<Node> cells_nodes(Document& scene, const Area& area, const Layer& layer);

    Planes rules_planes(const Area& area, const Layer& layer);
    Planes placed_planes(const Area& area, const Layer& layer);

    DecorSet& decor_set(int grid);
    /// Null, with a warning, if there is no such art.
    const Tileset* include(const Area& area, const Layer& layer, Ref<Tileset> wanted);
    void stack(Planes& planes, int grid, const Tileset& tileset, const Decoration& decoration);

    Bundle& bundle_;
    const Project& project_;
    const LedgerPage& plan_;
    /// By their keys in the plan.
    std::map<std::string, TerrainSet> terrain_sets_;
    /// By grid.
    std::map<int, DecorSet> decor_sets_;
};

} // namespace ghostline::godot
