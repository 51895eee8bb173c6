// The game alone in a window. It links no editor code.
#pragma once

#include "model/project.h"

namespace ghostline {

/// Plays from `area` until the window is closed or Esc is pressed.
void run_player(Project project, Id area);

} // namespace ghostline
