// The built-in ladder, water, ice, belts and crumbling blocks, for projects that lack them.
#pragma once

#include "tileset_studio/studio.h"

namespace ghostline {

/// Those that the area's main layer has no terrain for, or only one with no art.
std::vector<Terrain> missing_surfaces(const Project& project, const Area& area);

/// One step, which adds the built-in art if the project lacks it. A terrain of that surface which
/// has no art gets it, and otherwise one is added to every area. Empty if the layer is full.
std::optional<TerrainPlace> add_surface(Workspace& workspace, const Terrain& surface);

} // namespace ghostline
