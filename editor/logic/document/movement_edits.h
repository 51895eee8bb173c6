// Changes to how the hero moves: movesets, tuning and loadouts.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// One step. The area gets the moveset's usual abilities, apart from those that the designer had
/// taken from it, and keeps those that the designer had added. The workspace is told what it now
/// has. The template takes the areas that follow its moveset with it.
void set_moveset(Workspace& workspace, Id area, Moveset moveset);

/// The same for every area, and for new ones.
void set_project_moveset(Workspace& workspace, Moveset moveset);

/// Why the tuning of `after` makes no sense, in the project or in any area, where that of `before`
/// did. Empty if it does.
std::string new_tuning_fault(const Project& before, Project after);

void add_loadout(Workspace& workspace);

} // namespace ghostline
