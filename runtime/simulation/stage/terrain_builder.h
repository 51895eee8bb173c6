// Compiles an area's layers and shapes into the terrain that a body meets.
#pragma once

#include "body/obstacles.h"
#include "model/project.h"
#include "stage/surroundings.h"

namespace ghostline {

struct CompiledTerrain {
    std::vector<CollisionGrid> grids;
    /// Not yet indexed.
    ShapedTerrain shaped;
    /// The deadly cells and shapes.
    std::vector<Fixture> hazards;
    std::vector<Zone> zones;
};

CompiledTerrain compile_terrain(const Project& project, const Area& area);

} // namespace ghostline
