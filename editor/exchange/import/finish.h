// From a draft, with its guesses as they now stand, to a project.
#pragma once

#include "formats/project_files.h"
#include "import/draft.h"

namespace ghostline {

/// Gives an area its collision and its entities, as the draft's subjects say.
void fill_area(Draft& draft, const DraftArea& source, Area& area);

/// With `scales_tuning`, the hero and the moves grow or shrink to suit the draft's tiles, unless
/// it has a tuning of its own.
/// The warnings list whatever was not carried over.
LoadedProject finish_import(Draft draft, bool scales_tuning);

/// Adds a note for the areas with no spawn, and one for those with no exit.
void note_missing_ends(const Project& project, std::vector<std::string>& notes);

} // namespace ghostline
