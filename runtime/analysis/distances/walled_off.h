// The one proof that there is no route: no chain of open cells joins the hero to an exit.
#pragma once

#include "distances/terrain_map.h"

namespace ghostline {

/// `feet` are the hero's at the start. A gate counts as open if the hero could touch a switch for
/// it, and so do any locks for which it could touch enough keys.
bool is_walled_off(const Stage& stage, const TerrainMap& map, Position feet, Effort& effort);

/// By the lattice's index: whether such a chain joins the cell to an exit or to `feet`, with every
/// lock and gate open that may be.
std::vector<bool> cells_joined_to_exits(const TerrainMap& map, Position feet, Effort& effort);

} // namespace ghostline
