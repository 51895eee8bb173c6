// Defining and removing the designer's own kinds of entity.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// One step. The name is made unique, and a new one is a cell in size.
Id add_entity_type(Workspace& workspace, std::string_view name);

/// A custom entity of that type, as it is when placed.
Custom instance_of(const EntityType& type);

/// In every area, the template and the stamps.
std::size_t count_entities_of(const Project& project, Id type);

/// Its entities go with it.
void delete_entity_type(Workspace& workspace, Id type);

/// Whether a type or an entity is drawn with tiles of this tileset.
bool is_entity_art(const Project& project, Id tileset);

} // namespace ghostline
