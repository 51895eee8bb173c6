// The fields of an entity's kind in the inspector, with its schedule, wiring and path set apart.
// Each returns the key of the field that changed, or nothing.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// Its own fields, then its schedule and its wiring under their headings.
std::string inspect_kind(const Project& project, EntityKind& kind);

/// How a path that moves repeats. One that waits to be stepped on has no phase.
std::string inspect_repeats(const Project& project, Entity& entity);

/// What a type's entities are in play, and the fields of that.
std::string inspect_acting(const Project& project, Acting& acting);

/// What the entity is joined to, with a button to cut each wire, or how to join it.
void inspect_wires(Workspace& workspace, const Project& project, const Area& area,
                   const Entity& entity);

} // namespace ghostline
