// Changes to how the hero moves: movesets, tuning and loadouts.
#pragma once

#include "document/workspace.h"
#include "movement/classic_feel.h"

namespace ghostline {

/// One step. The area gets the moveset's usual abilities, apart from those that the designer had
/// taken from it, and keeps those that the designer had added. The workspace is told what it now
/// has. The template takes the areas that follow its moveset with it.
void set_moveset(Workspace& workspace, Id area, Moveset moveset);

/// The same for every area, and for new ones.
void set_project_moveset(Workspace& workspace, Moveset moveset);

void add_loadout(Workspace& workspace);
void delete_loadout(Workspace& workspace, Id loadout);

/// Part of a gesture, for one area or, with no id, for the project. With no number, it goes back to
/// the project's value or to the default. One that makes no sense is refused, and this returns why.
std::string set_tuning(Workspace& workspace, Id area, const TuningValue& value,
                       std::optional<double> number);

/// Where a change to several values at once goes.
struct TuningTarget {
    Id area;
    /// Otherwise only those values that the area has of its own go to it, and the rest to the
    /// project.
    bool is_area_only = false;
};

/// Part of a gesture. It is refused, and this returns why, if it needs a value that makes no sense.
std::string set_feel(Workspace& workspace, TuningTarget target, const Feel& feel);

/// The area's tuning with a preset, at the size of its tiles.
ClassicTuning preset_for(const Project& project, const Area& area, FeelPreset preset);

/// One step, or refused in the same way.
std::string use_preset(Workspace& workspace, TuningTarget target, FeelPreset preset);

} // namespace ghostline
