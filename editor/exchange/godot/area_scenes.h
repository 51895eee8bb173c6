// A scene for each area, with the tile sets and sprites that they use.
#pragma once

#include "godot/bundle.h"
#include "model/project.h"

namespace ghostline::godot {

/// Returns the path of the first area's. `tuning_path` is of the project's own tuning.
std::string write_area_scenes(Bundle& bundle, const Project& project,
                              const std::string& tuning_path);

} // namespace ghostline::godot
