// What the movesets' answers to the route finder have in common.
#pragma once

#include "sim/state.h"
#include "stage/ballistics.h"

namespace ghostline {

inline bool is_rising(const Hero& hero) {
    return hero.body.velocity.y < 0;
}

inline bool is_grounded(const Hero& hero) {
    return hero.body.on_floor && !is_rising(hero);
}

inline bool can_press(const Hero& hero, Button button, Ability ability) {
    return hero.abilities.has(ability) && !hero.held.has(button);
}

inline bool can_press_double_jump(const Hero& hero) {
    return can_double_jump(hero) && !is_grounded(hero) && !hero.held.has(Button::jump);
}

template <class Moves>
bool can_jump_off_wall(const Moves& moves, const Hero& hero, int direction) {
    const Body& body = hero.body;
    const bool clings = body.wall != 0 && body.wall == direction && !body.on_floor;
    return can_press(hero, Button::jump, Ability::wall_jump) &&
           (moves.wall_grace > 0 || (clings && !is_rising(hero)));
}

/// What is left of the present rise.
inline Length rise_under_way(const Hero& hero, Speed gravity) {
    return is_rising(hero) ? rise_from(-hero.body.velocity.y, gravity) : 0;
}

template <class... Bits>
std::uint32_t pack_bits(Bits... bits) {
    std::uint32_t packed = 0;
    ((packed = 2 * packed + (bits ? 1 : 0)), ...);
    return packed;
}

template <class... Bits>
int count_true(Bits... bits) {
    return ((bits ? 1 : 0) + ...);
}

} // namespace ghostline
