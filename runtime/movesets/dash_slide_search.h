// What the dash-slide moveset tells the route finder. search/repertoire.h says what each means.
#pragma once

#include "search/repertoire.h"

namespace ghostline {

Mobility mobility_of(const DashSlide& moves, const Physics& physics, Upgrades powers);

Choices useful_inputs(const DashSlide& moves, const Hero& hero);
Input carry_on(const DashSlide& moves, const Hero& hero);
std::uint32_t situation_of(const DashSlide& moves, const Hero& hero);

/// The part beyond position and velocity, in at most 39 bits.
std::uint64_t duplicate_key(const DashSlide& moves, const Hero& hero, const Grain& grain);

Length rise_left(const DashSlide& moves, const Hero& hero, const Physics& physics);

inline bool is_clinging(const DashSlide& moves) {
    return moves.wall_sliding;
}

} // namespace ghostline
