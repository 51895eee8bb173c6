// Edits to the open area's list of layers. Each is one step of undo.
#pragma once

#include "document/workspace.h"

namespace ghostline {

enum class NewLayer { solid_terrain, background_terrain, foreground_terrain, tiles };

/// Both return the new layer's id, or none if the area has as many as it can hold.
Id add_layer(Workspace& workspace, NewLayer kind);
Id add_image_layer(Workspace& workspace, const std::string& name, const ProjectPath& path,
                   const ImageFile& image);

/// Tells the user how well it went. Returns the terrain's layer and value.
std::optional<std::pair<Id, int>> learn_from_layer(Workspace& workspace, Id tiles_layer);

void delete_layer(Workspace& workspace, Id layer);

/// `position` counts from the back.
void move_layer(Workspace& workspace, Id layer, std::size_t position);

void set_layer_locked(Workspace& workspace, Id layer, bool locked);
void set_layer_visible(Workspace& workspace, Id layer, bool visible);

} // namespace ghostline
