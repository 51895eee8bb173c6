// Which TileSet each cells layer has. New layers share one where they can. A layer keeps its own
// for as long as it can, and otherwise goes on in a copy that has the same numbers.
#pragma once

#include "godot/terrain_set.h"

namespace ghostline::godot {

/// What a cells layer is exported as.
struct TerrainParts {
    Layer main;
    /// For one whose art lies off the grid.
    std::optional<Layer> collision;
};

TerrainParts terrain_parts(const Project& project, const Area& area, const Layer& layer);

bool has_dual_grid(const TerrainTiler& tiler, const Layer& layer);

class TerrainPlan {
public:
    TerrainPlan(Ledger& ledger, const Project& project);

    /// Both give the key of a TileSet. All the layers that have it have one recipe.
    std::string main_set(const Area& area, const Layer& layer) const;
    std::string collision_set(const Area& area, const Layer& layer) const;

private:
    /// By part.
    const LedgerPage* sets_;
};

} // namespace ghostline::godot
