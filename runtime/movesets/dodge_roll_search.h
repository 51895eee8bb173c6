// What the dodge-roll moveset tells the route finder. search/repertoire.h says what each means.
#pragma once

#include "search/repertoire.h"

namespace ghostline {

Mobility mobility_of(const DodgeRoll& moves, const Physics& physics, Upgrades powers);

Choices useful_inputs(const DodgeRoll& moves, const Hero& hero);
Input carry_on(const DodgeRoll& moves, const Hero& hero);
std::uint32_t situation_of(const DodgeRoll& moves, const Hero& hero);
std::uint64_t duplicate_key(const DodgeRoll& moves, const Hero& hero, const Grain& grain);
Length rise_left(const DodgeRoll& moves, const Hero& hero, const Physics& physics);

inline bool is_clinging(const DodgeRoll& moves) {
    return moves.wall_sliding;
}

} // namespace ghostline
