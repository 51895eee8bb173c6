// Defining and removing the designer's own kinds of entity.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// One step. The name is made unique, and a new one is a cell in size.
Id add_entity_type(Workspace& workspace, std::string_view name);

/// A custom entity of that type, as it is when placed.
Custom instance_of(const EntityType& type);

/// What the entity is in play: itself, or what a custom one acts as.
inline Entity actor_of(const Project& project, const Entity& entity) {
    return acted_by(project, entity).value_or(entity);
}

/// Changes that. A custom entity keeps the result in place of what its type acts as.
void edit_actor(const Project& project, Entity& entity, const std::function<void(Entity&)>& change);

/// False for kinds that have no path, and for custom entities that act as them.
bool can_move(const Project& project, const Entity& entity);

/// Each thing that a type can act as, as it is when first chosen.
std::vector<Acting> acting_choices();

/// In every area, the template and the stamps.
std::size_t count_entities_of(const Project& project, Id type);

/// Its entities go with it.
void delete_entity_type(Workspace& workspace, Id type);

/// Whether a type or an entity is drawn with tiles of this tileset.
bool is_entity_art(const Project& project, Id tileset);

} // namespace ghostline
