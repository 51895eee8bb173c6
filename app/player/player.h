// The game alone in a window. It links no editor code.
#pragma once

#include "game/bindings.h"
#include "model/project.h"

namespace ghostline {

/// Shows the title screen, or plays from `area` at once, until the player quits.
void run_player(const Project& project, std::optional<Id> area, const Bindings& bindings);

} // namespace ghostline
