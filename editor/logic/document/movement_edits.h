// Changes to how the hero moves: movesets, tuning and loadouts.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// The abilities become the moveset's usual ones.
void set_moveset(AreaSettings& settings, Moveset moveset);

/// Every area takes it, and so do new ones.
void set_project_moveset(Workspace& workspace, Moveset moveset);

/// Why the tuning of `after` makes no sense, in the project or in any area, where that of `before`
/// did. Empty if it does.
std::string new_tuning_fault(const Project& before, Project after);

void add_loadout(Workspace& workspace);

} // namespace ghostline
