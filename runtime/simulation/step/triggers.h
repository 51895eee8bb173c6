// What a hero's touch does: hazards, deadly edges, exits, coins, checkpoints and upgrades.
#pragma once

#include "stage/stage.h"
#include "stage/state.h"

namespace ghostline {

/// Also true of one that has no lock.
bool is_unlocked(const Fixture& fixture, const Fight& fight);

/// Applies everything that the hero touched this tick, on the way from the feet at `from`.
void touch_triggers(State& state, Position from, const Stage& stage, Events* events);

} // namespace ghostline
