// An entity's own settings as metadata, for a game whose code gives it its behaviour.
#pragma once

#include "godot/entity_nodes.h"

namespace ghostline::godot {

/// `kind`, `box` from its position, and the dictionary `settings` with the keys of a project's
/// files.
Values entity_settings(const EntityWriter& writer, const Entity& entity);

} // namespace ghostline::godot
