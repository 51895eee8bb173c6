// What terrain and devices do to a hero's movement, in every moveset: conveyors, wind, ice, water,
// ladders, springs and the speed of platforms.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Before the hero's own move: lets conveyors, wind and a platform's speed carry it.
void drift(Hero& hero, const Stage& stage, const Obstacles& obstacles);

/// One tick of the hero's own movement, as its surroundings allow.
void advance_among(Hero& hero, Input input, const Stage& stage, const Obstacles& obstacles,
                   Events* events);

/// Notes whether the hero is in water or by a ladder, for its next tick.
void sense_surroundings(Hero& hero, const Stage& stage, const Obstacles& obstacles);

} // namespace ghostline
