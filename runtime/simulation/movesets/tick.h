// What every moveset's tick is made of.
#pragma once

#include "movesets/moveset.h"

namespace ghostline {

/// Everything that one tick of a moveset reads and writes.
template <class Moves>
struct MovesetTick {
    Moves& moves;
    Character& hero;
    Body& body;
    const typename Moves::Physics& physics;
    const Obstacles& obstacles;
    Events* events;
    Input held;
    Input pressed;
    Input released;
    int direction;
};

/// The buttons of abilities that the hero lacks count as up.
template <class Moves>
MovesetTick<Moves> begin_tick(Moves& moves, Character& hero, const typename Moves::Physics& physics,
                              Input input, const Obstacles& obstacles, Events* events) {
    Input held = input;
    if (!hero.abilities.has(Ability::dash) || !hero.abilities.has(Ability::slide)) {
        held.set(Button::dash, input.has(Button::dash) && hero.abilities.has(Ability::dash));
        held.set(Button::slide, input.has(Button::slide) && hero.abilities.has(Ability::slide));
    }
    return {
        .moves = moves,
        .hero = hero,
        .body = hero.body,
        .physics = physics,
        .obstacles = obstacles,
        .events = events,
        .held = held,
        .pressed = held.without(hero.held),
        .released = hero.held.without(held),
        .direction = direction_of(held),
    };
}

/// A timer that is still running on the `ticks` ticks after this one.
constexpr std::uint8_t lasting(int ticks) {
    return static_cast<std::uint8_t>(ticks + 1);
}

constexpr void count_down(std::uint8_t& timer) {
    timer -= timer > 0 ? 1 : 0;
}

/// Speeds under 1 px/s are zero.
inline void settle(Speed& speed) {
    constexpr Speed slowest = to_speed(1);
    speed = std::abs(speed) < slowest ? 0 : speed;
}

} // namespace ghostline
