// Edits to all that is selected: terrain, placed tiles and entities together.
#pragma once

#include "document/clips.h"
#include "document/workspace.h"

namespace ghostline {

// Each is one step of undo.
void delete_selection(Workspace& workspace);
void flip_selection(Workspace& workspace, Axis axis);
void save_stamp(Workspace& workspace, std::string_view name);
void delete_stamp(Workspace& workspace, const Shared<Area>& stamp);

/// Part of a gesture. `start` is the selection as it was when the gesture began.
void draft_selection_move(Workspace& workspace, const Focus& start, Point shift);

/// The least that the selected region can move: see `step_of`.
int selection_step(const Workspace& workspace);

} // namespace ghostline
