// The search for the classic hero who moves most like a recording.
#pragma once

#include "learning/follower.h"
#include "stepping/effort.h"

namespace ghostline {

/// From `known` it keeps all but how the hero runs and jumps. With `fits_body`, the body's size and
/// how it slides are found too. It grants nothing, such as coyote time, that the recording does not
/// show.
HeroGuess fit_hero(Follower& follower, const Tuning& known, bool fits_body,
                   const ShouldStop& should_stop);

} // namespace ghostline
