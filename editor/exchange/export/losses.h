// The game systems that a project uses and an export cannot carry.
#pragma once

#include "model/project.h"

namespace ghostline {

/// Each is named once: "enemies", "loadouts".
std::set<std::string> lost_in_tiled(const Project& project);

/// Those too, and whatever else the scripts do not play, with what happens in its place.
std::set<std::string> lost_in_godot(const Project& project);

/// The values that are painted on the layer.
std::set<int> values_painted(const CellsLayer& layer);

} // namespace ghostline
