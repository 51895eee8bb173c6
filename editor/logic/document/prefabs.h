// Prefabs: stamps whose copies follow later edits to them.
//
// A copy's cells and entities are its area's own, so nothing that reads an area knows of prefabs.
// An edit to a prefab is carried into each part of a copy that still has the old value.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// The selection becomes its first copy.
void save_prefab(Workspace& workspace, std::string_view name);

/// What to paste to put a stamp down. For a prefab, that makes a copy.
Area clip_of_stamp(const Area& stamp);

/// Carries the edits since `before` from each prefab into its copies. The copies of one that was
/// deleted stay, as plain cells and entities.
void follow_prefabs(Project& project, const Project& before);

/// All that is left of the copy.
Focus parts_of(const Project& project, const Area& area, const PrefabCopy& copy);

/// Those that have nothing left outside the selection.
std::vector<PrefabCopy> copies_within(const Project& project, const Area& area, const Focus& focus);

/// One that the selection has a part of. May be null.
const PrefabCopy* copy_at(const Project& project, const Area& area, const Focus& focus);

/// How many of its entities and cells differ from the prefab's.
std::size_t count_overrides(const Project& project, const Area& area, const PrefabCopy& copy);

void reset_copy(Workspace& workspace, const PrefabCopy& copy);
void detach_copy(Workspace& workspace, const PrefabCopy& copy);

} // namespace ghostline
