// What the Enemies page has open.
#pragma once

#include "document/workspace.h"
#include "enemies/firing_range.h"
#include "enemies/weapon_edits.h"

namespace ghostline {

struct EnemyEditor {
    /// An enemy or a weapon, and the part of a weapon.
    Id definition;
    PartPath part;
    FiringRange range;

    void open(Id wanted);
    /// Lets go of whatever an edit or an undo has taken away.
    void follow(const Project& project);
};

// Each is one step on the open part of the open weapon, and opens the part that it leaves.
void add_part(Workspace& workspace, EnemyEditor& editor, NodeKind kind);
void add_child_emitter(Workspace& workspace, EnemyEditor& editor);
void duplicate_part(Workspace& workspace, EnemyEditor& editor);
void move_part(Workspace& workspace, EnemyEditor& editor, int by);
void delete_part(Workspace& workspace, EnemyEditor& editor);

} // namespace ghostline
