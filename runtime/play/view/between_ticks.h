// What is shown between two ticks, on a display that is faster than the game.
//
// Blending the last two ticks would show everything late. So the present tick is blended with the
// next, as it will be if the same buttons stay held.
#pragma once

#include "state/state.h"

namespace ghostline {

/// `now`, with whatever moves taken `share` of the way to where it is in `next`.
State between(State now, const State& next, double share);

/// The same for one place. What has leapt, as through a teleporter, stays where it was.
Vec2 between(Vec2 now, Vec2 next, double share);

} // namespace ghostline
