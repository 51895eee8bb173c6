// A scene for each area, with the TileSets and art that they use.
#pragma once

#include "godot/entity_nodes.h"

namespace ghostline::godot {

ScenePaths write_area_scenes(Bundle& bundle, const Project& project);

} // namespace ghostline::godot
