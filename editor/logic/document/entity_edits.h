// Edits to entities, to the keys of their paths and to the selection. A draft is part of a gesture,
// and the rest that take a workspace are one step of undo.
#pragma once

#include "document/clips.h"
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

void move_entities(const Project& project, Area& area, const std::vector<Id>& entities, Point by);

/// At a tick of the area. If a key is there already, after the last. Returns its index.
std::size_t add_key(Workspace& workspace, Id owner, int tick);

void delete_key(Workspace& workspace, Id owner, std::size_t key);
void make_speed_constant(Workspace& workspace, Id owner);
void draft_key_time(Workspace& workspace, Id owner, std::size_t key, int time, bool ripple);

/// A time past the next key's takes the later keys along.
void draft_key(Workspace& workspace, Id owner, std::size_t key, const std::string& field,
               const PathKey& edited);

// These take all that is selected: terrain, placed tiles and entities together.
void delete_selection(Workspace& workspace);
void flip_selection(Workspace& workspace, Axis axis);
/// About its middle.
void turn_selection(Workspace& workspace, Rotation turn);
void save_stamp(Workspace& workspace, std::string_view name);
void delete_stamp(Workspace& workspace, const Shared<Area>& stamp);

/// Part of a gesture. `start` is the selection as it was when the gesture began.
void draft_selection_move(Workspace& workspace, const Focus& start, Point shift);

/// The least that the selected region can move: see `step_of`.
int selection_step(const Workspace& workspace);

} // namespace ghostline
