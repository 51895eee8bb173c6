// Where a spring throws the hero, by the game's own `step`.
#pragma once

#include "replay/trace.h"

namespace ghostline {

/// From the spring, where it is at `tick`, until the hero lands, dies or meets another spring.
/// `steering` is held all the way. Empty if the stage has no such spring.
Trace spring_arc(const Stage& stage, Id spring, int tick, Input steering);

} // namespace ghostline
