// The fly moveset: eight directions and no gravity, inside the area's bounds.
#pragma once

#include "sim/pose.h"
#include "sim/state.h"

namespace ghostline {

/// One tick of locomotion. `moves` is the hero's own.
void advance(Fly& moves, Hero& hero, Input input, const Obstacles& obstacles, Events* events);

inline Appearance appearance_of(const Fly&, const Hero& hero, const Physics&) {
    return {Pose::idle, hero.facing};
}

} // namespace ghostline
