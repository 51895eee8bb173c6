// Changes to terrains. Each reaches the template and every area that has the terrain's layer.
#pragma once

#include "studio/studio.h"

namespace ghostline {

/// Gives the terrain a value, a symbol and a name that are free. Empty if the layer is full.
std::optional<TerrainPlace> add_terrain(Project& project, Id layer, Terrain terrain);

void change_terrain(Project& project, TerrainPlace place,
                    const std::function<void(Terrain&)>& change);

/// Its cells go with it.
void delete_terrain(Project& project, TerrainPlace place);

/// After a set is renamed: terrains that the tileset draws with it ask for the new name.
void rename_in_terrains(Project& project, Id tileset, const std::string& old_name,
                        const std::string& name);

/// Makes two terrains of a layer join, or takes `other` out of the group that they share.
void set_joined(Project& project, const Area& area, TerrainPlace place, int other, bool joins);

} // namespace ghostline
