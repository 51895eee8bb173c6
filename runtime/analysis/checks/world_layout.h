// What can be seen to be wrong with how a room lies in the world.
#pragma once

#include "checks/verdict.h"

namespace ghostline {

/// Overlaps, openings that meet a wall, and paths that lead next door.
std::vector<Verdict> world_layout_problems(const Project& project, const Area& area);

} // namespace ghostline
