// What the two-button moveset tells the route finder. search/repertoire.h says what each means.
#pragma once

#include "search/repertoire.h"

namespace ghostline {

Mobility mobility_of(const TwoButton& moves, const Physics& physics, Upgrades powers);

Choices useful_inputs(const TwoButton& moves, const Hero& hero);
Input carry_on(const TwoButton& moves, const Hero& hero);
std::uint32_t situation_of(const TwoButton& moves, const Hero& hero);
std::uint64_t duplicate_key(const TwoButton& moves, const Hero& hero, const Grain& grain);
Length rise_left(const TwoButton& moves, const Hero& hero, const Physics& physics);

inline bool is_clinging(const TwoButton&) {
    return false;
}

} // namespace ghostline
