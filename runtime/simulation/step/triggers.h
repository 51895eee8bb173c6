// What a hero's touch does: hazards, deadly edges, exits, coins and devices.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Sets off the devices of the platforms that the hero stands on.
void step_on_platforms(State& state, const Stage& stage, const Obstacles& obstacles,
                       Events* events);

/// Applies everything that the hero touched this tick, on the way from the feet at `from`.
void touch_triggers(State& state, Position from, const Stage& stage, Events* events);

} // namespace ghostline
