// Finds locks on which a key can be spent so that the area can no longer be finished.
#pragma once

#include "surveys/traps.h"

namespace ghostline {

/// Tries the locks in every order that a hero can open them in, and adds a trap for each that
/// leaves no route. That counts even where the hero could still die: a checkpoint or a door makes
/// the loss last.
void find_wasted_keys(TrapSurvey& survey, const Stage& stage, const ShouldStop& should_stop);

} // namespace ghostline
