// What a hero's touch does: hazards, deadly edges, exits, coins and devices.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Sets off the devices of the platforms and blocks that the hero stands on or clings to.
void step_on_floors(State& state, const Stage& stage, const Obstacles& obstacles, Events* events);

/// Applies everything that the hero touched this tick, on the way from where it was `before`.
void touch_triggers(State& state, const Body& before, const Stage& stage, Events* events);

} // namespace ghostline
