// Where a path has taken its owner. It is a function of the tick and of when the path started, so
// play, ghosts and the timeline cannot disagree, and a loop cannot drift.
#pragma once

#include "geometry/fixed.h"
#include "model/path.h"

namespace ghostline {

/// The share of the way covered after `progress` of a segment's time.
Share ease(Easing easing, Share progress);

Position path_offset(const Path& path, int tick);

/// Encloses every offset that the path can give.
Rect path_extent(const Path& path);

/// No tick of the path moves further than this along either axis.
Length path_top_speed(const Path& path);

} // namespace ghostline
