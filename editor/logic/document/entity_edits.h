// Edits to the selected entities. Each is one step of undo.
#pragma once

#include "document/workspace.h"

namespace ghostline {

void select_all(Workspace& workspace);
void delete_entities(Workspace& workspace, const std::vector<Id>& entities);
void nudge_selection(Workspace& workspace, Point by);

/// The copies lie beside the originals, and become the selection. An area has one spawn, so that
/// is not copied.
void duplicate_selection(Workspace& workspace);

void set_bounds(Entity& entity, Rect bounds);

void set_label_text(Workspace& workspace, Id label, const std::string& text);

} // namespace ghostline
