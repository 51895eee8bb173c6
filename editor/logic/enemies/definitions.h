// Edits to the project's lists of enemies and weapons.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// Each appends one with a name of its own, and returns its id. The enemy suits the moveset.
Id add_enemy(Project& project, Id id, Moveset moveset);
Id add_weapon(Project& project, Id id);

/// The first enemy. A project with none gains one, under `spare_id`.
Ref<EnemyType> some_enemy(Project& project, Id spare_id, Moveset moveset);

/// The same for an enemy or a turret that names no definition, so that it works as it is placed.
void provide_definition(Project& project, EntityKind& kind, Id spare_id, Moveset moveset);

/// Returns the copy's id.
Id duplicate_definition(Workspace& workspace, Id definition);

/// An enemy's placements and squads go with it. Whatever fired a weapon is left with none.
void delete_definition(Workspace& workspace, Id definition);

/// Empty if there is no such enemy or weapon.
std::string definition_name(const Project& project, Id definition);

/// What it fires once its health is down to this share. May be null.
const Weapon* weapon_at(const Project& project, const EnemyType& type, double health);

// Each is one step, and returns the new one's id.
Id add_enemy(Workspace& workspace);
Id add_weapon(Workspace& workspace);

} // namespace ghostline
