// The two-button moveset: left and right alone, held together to charge a jump.
// docs/movement.md gives its rules.
#pragma once

#include "sim/pose.h"
#include "sim/state.h"

namespace ghostline {

/// One tick of locomotion. `moves` is the hero's own.
void advance(TwoButton& moves, Hero& hero, Input input, const Obstacles& obstacles, Events* events);

Appearance appearance_of(const TwoButton& moves, const Hero& hero, const Physics& physics);

} // namespace ghostline
