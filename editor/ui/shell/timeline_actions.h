// Running the timeline, and moving its playhead.
#pragma once

#include "shell/ui.h"

namespace ghostline {

/// The ticks that the timeline needs to show every path once and every ghost to its end.
int timeline_extent(const Ui& ui);

} // namespace ghostline
