// Changes to terrains. Each reaches the template and every area that has the terrain's layer.
#pragma once

#include "tileset_studio/studio.h"

namespace ghostline {

/// Gives the terrain a value, a symbol and a name that are free. Empty if the layer is full.
std::optional<TerrainPlace> add_terrain(Project& project, Id layer, Terrain terrain);

/// To each area's copy of the layer that has room for it as it is.
void add_where_missing(Project& project, Id layer, const Terrain& terrain);

void change_terrain(Project& project, TerrainPlace place,
                    const std::function<void(Terrain&)>& change);

/// One step. Its cells and its slopes go with it.
void delete_terrain(Workspace& workspace, TerrainPlace place);

/// After a set is renamed: terrains that the tileset draws with it ask for the new name.
void rename_in_terrains(Project& project, Id tileset, const std::string& old_name,
                        const std::string& name);

/// Makes two terrains of a layer join, or takes `other` out of the group that they share.
void set_joined(Workspace& workspace, TerrainPlace place, int other, bool joins);

/// One step. It is drawn with the open set, and is opened.
void add_terrain(Workspace& workspace, TilesetStudio& studio, Id layer);

/// Part of a gesture. Each area's copy takes only what differs from the open area's.
void change_terrain(Workspace& workspace, TerrainPlace place, std::string_view field,
                    const Terrain& edited);

} // namespace ghostline
