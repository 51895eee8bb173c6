// Edits to the list of areas, and to an area as a whole. Each is one step of undo.
#pragma once

#include "checks/verdict.h"
#include "document/workspace.h"

namespace ghostline {

/// Both put the new area after the open one, and open it.
void add_area(Workspace& workspace);
void duplicate_area(Workspace& workspace);

/// A project keeps at least one area, and its template.
bool can_delete_area(const Workspace& workspace);
void delete_area(Workspace& workspace);

/// Part of a gesture. A name that another area has gets a number, and an empty one is ignored.
void draft_area_name(Workspace& workspace, std::string_view name);

void move_area(Workspace& workspace, Id area, std::size_t position);

/// How many entities are inside the area now, and would not be inside `bounds`.
std::size_t count_left_outside(const Area& area, Rect bounds);

/// Part of a gesture; `finish_resize` ends it, and warns of entities that were left outside.
void draft_resize(Workspace& workspace, Rect bounds);
void finish_resize(Workspace& workspace);

// The random map of rooms.
void set_first_room(Workspace& workspace, Id area);
void set_room_use(Workspace& workspace, Id area, OnMap use);
void reroll_map(Workspace& workspace);

// Edits to what is checked of an area, and those that answer a verdict.

/// `area` need not be the open one.
void apply_fix(Workspace& workspace, Id area, const Fix& fix);

/// The trap counts as a failure again.
void stop_accepting(Workspace& workspace, const Verdict& trap);

void set_draft(Workspace& workspace, bool is_draft);

void add_promise(Workspace& workspace, const Promise& promise);
void remove_promise(Workspace& workspace, std::size_t index);
void set_taught(Workspace& workspace, Ability ability, bool is_taught);
void set_taught(Workspace& workspace, Technique technique, bool is_taught);

} // namespace ghostline
