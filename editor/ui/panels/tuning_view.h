// The part of the Movement tab that holds the tuning: its feel, and then each value by group.
#pragma once

#include "panels/panels.h"

namespace ghostline {

void draw_tuning(Workspace& workspace, MovementPanelState& state, const Project& project,
                 const Area& area);

} // namespace ghostline
