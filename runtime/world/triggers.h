// What a hero's touch does: hazards, deadly edges, exits, coins, checkpoints and upgrades.
#pragma once

#include "sim/state.h"

namespace ghostline {

/// Hazards meet the capsule inside the body's box, which forgives a clipped corner.
bool capsule_touches(const Box& body, const Box& hazard);

/// Also true of one that has no lock.
bool is_unlocked(const Fixture& fixture, const Fight& fight);

/// Applies everything that the hero touched this tick, on the way from the feet at `from`.
void touch_triggers(State& state, Position from, const Stage& stage, Events* events);

void kill(Hero& hero, Events* events);

} // namespace ghostline
