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

/// How one terrain meets another of its layer.
enum class Joint {
    apart,    ///< Each has its own edge.
    straight, ///< They join, and the grid is the line between them.
    over,     ///< They join, and the one spreads over the other.
    under,
};

Joint joint_between(const Terrain& terrain, const Terrain& other);

/// Terrains that join share a group. So joining merges two groups, and `apart` takes `other` out of
/// its group.
void set_joint(Project& project, TerrainPlace place, int other, Joint joint);

/// Joins the terrains that the tileset's transitions lie between, in every layer that has both.
void join_transitions(Project& project, const Tileset& tileset);

/// Makes the set the art of a terrain. With none given, that is one of the layer that has this
/// tileset and no tiles, or else a new one called `name`. Empty if the layer is full.
std::optional<TerrainPlace> give_set_to_terrain(Project& project, Id tileset, const Autotile& set,
                                                Id layer, std::optional<TerrainPlace> place,
                                                const std::string& name);

/// One step. It is drawn with the open set, and is opened.
void add_terrain(Workspace& workspace, TilesetStudio& studio, Id layer);

/// Part of a gesture. Each area's copy takes only what differs from the open area's.
void change_terrain(Workspace& workspace, TerrainPlace place, std::string_view field,
                    const Terrain& edited);

/// One step.
void change_joint(Workspace& workspace, TerrainPlace place, int other, Joint joint);

} // namespace ghostline
