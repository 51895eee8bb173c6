// The dash-slide moveset: run, jump, wall jump, dash, slide, and the jumps out of a slide.
// docs/movement.md gives its rules.
#pragma once

#include "sim/pose.h"
#include "sim/state.h"

namespace ghostline {

/// One tick of locomotion. `moves` is the hero's own.
void advance(DashSlide& moves, Hero& hero, Input input, const Obstacles& obstacles, Events* events);

Appearance appearance_of(const DashSlide& moves, const Hero& hero, const Physics& physics);

} // namespace ghostline
