// Learning an autotile set from tiles that were placed by hand, and painting on with it.
#pragma once

#include "model/project.h"

namespace ghostline {

struct LearnedTerrain {
    /// The cells layer, and the terrain on it that now paints the tiles.
    Id layer;
    int value = 0;
    /// Otherwise nothing lay under the tiles, and it is a new terrain that does not collide.
    bool was_there = false;
    /// Of the 47 that a set can have.
    std::size_t cases = 0;
    /// How many tiles the right half has, and how many of them a set that is learned from the left
    /// half alone would give.
    std::size_t tried = 0;
    std::size_t reproduced = 0;
};

/// "learned from the left half alone, it gives 82% of the right half's 310 tiles".
std::string describe(const LearnedTerrain& learned);

/// Gives the tileset a set with the tiles that are used for each arrangement of neighbours. The
/// terrain that lies under the layer's tiles then paints with it; with none, one on a new mask
/// does. Throws an Error if there is nothing to learn from.
LearnedTerrain learn_terrain(Project& project, Id area, Id tiles_layer, Id spare_id);

/// Where such a terrain has been painted or erased since `before`, puts its tiles down or takes
/// them away, and changes those next to them that no longer fit. All others stay as they are.
void place_learned_tiles(const Project& project, const Area& before, Area& area);

} // namespace ghostline
