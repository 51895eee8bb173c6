// The game systems that a project uses and the Tiled export cannot carry.
#pragma once

#include "model/project.h"

namespace ghostline {

/// Each is named once: "enemies", "loadouts".
std::set<std::string> lost_in_tiled(const Project& project);

} // namespace ghostline
