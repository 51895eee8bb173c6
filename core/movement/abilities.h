// What a hero may be able to do.
#pragma once

#include "base/flags.h"
#include "schema/names.h"

namespace ghostline {

/// A moveset may have its own word for `dash`, such as a roll.
enum class Ability : std::uint32_t {
    jump,
    wall_jump,
    dash,
    slide,
    double_jump,
    slam,
    run,
    dash_jump,
    air_spin,
    slash,
    hammer,
    fireball,
    /// The weapon of a hero who flies.
    shoot,
    /// Down and jump falls through a one-way floor.
    drop_through,
    /// Landing on an enemy hurts it.
    stomp,
    /// Holding on to walls. Ladders need no ability.
    climb,
};

constexpr auto names_of(Ability) {
    return names("jump", "wall_jump", "dash", "slide", "double_jump", "slam", "run", "dash_jump",
                 "air_spin", "slash", "hammer", "fireball", "shoot", "drop_through", "stomp",
                 "climb");
}

using Abilities = Flags<Ability>;

static_assert(names_of(Ability{}).size() <= 8 * sizeof(Abilities));

constexpr Abilities attack_abilities{Ability::slash, Ability::hammer, Ability::fireball,
                                     Ability::shoot};

} // namespace ghostline
