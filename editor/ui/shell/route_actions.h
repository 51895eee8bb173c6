// Asking the route finder for a route of the designer's own choosing.
#pragma once

#include "shell/ui.h"

namespace ghostline {

/// Where the feet go for a click at `pointer`.
Point asked_place(const Ui& ui, ClickPurpose asked, Vec2 pointer);

/// Sets the start or the goal of the open area's ghosts, or adds a via.
void add_to_query(Ui& ui, ClickPurpose asked, Vec2 pointer);

} // namespace ghostline
