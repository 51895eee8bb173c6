// A room with the terrain of the next, for a run that must land well on the far side of an opening.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Like `stage`, which is that of `area`, but a run goes on through the opening. It arrives by
/// standing at `floor`, which is in the next room's pixels. With none, any floor there will do, and
/// so will any of its other openings. Nothing in the next room moves, so replay what is found.
Stage with_landing(const Project& project, Area area, const Stage& stage, const Opening& opening,
                   std::optional<Point> floor);

} // namespace ghostline
