// The dodge-roll moveset: eased running, a jump as high as it is held, and a roll that it cancels.
// docs/movement.md gives its rules.
#pragma once

#include "sim/pose.h"
#include "sim/state.h"

namespace ghostline {

/// One tick of locomotion. `moves` is the hero's own.
void advance(DodgeRoll& moves, Hero& hero, Input input, const Obstacles& obstacles, Events* events);

Appearance appearance_of(const DodgeRoll& moves, const Hero& hero, const Physics& physics);

} // namespace ghostline
