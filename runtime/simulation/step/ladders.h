// Climbing ladders, which is the same in every moveset that has up and down.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Notes whether the hero is by a ladder, and lets go of one that it has left.
void sense_ladder(Hero& hero, const Obstacles& obstacles);

/// Those of up and down that would climb now.
Input ladder_buttons(const Hero& hero, const Obstacles& obstacles);

/// For a hero who is by a ladder: takes hold, climbs or lets go. True if the tick was spent on the
/// ladder, and false if the moveset has it.
bool climb(Hero& hero, Input input, const Stage& stage, const Obstacles& obstacles, Events* events);

} // namespace ghostline
