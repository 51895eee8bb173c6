// What can happen in a game. Each kind has a sound, which a project may replace by its name.
#pragma once

#include "schema/names.h"

#include <cstdint>

namespace ghostline {

enum class EventKind : std::uint8_t {
    jump,
    wall_jump,
    dash,
    slide,
    dash_slide_jump,
    perfect_jump,
    double_jump,
    roll,
    /// A jump that cancels a roll.
    roll_jump,
    /// The two-button charge has become a large jump.
    charged,
    run,
    dash_jump,
    air_spin,
    slam,
    bounce,
    land,
    /// A reactive platform was stepped on.
    platform,
    coin,
    upgrade,
    checkpoint,
    exit,
    death,
    /// The hero's slash or hammer becomes able to hit.
    slash,
    hammer,
    fireball,
    /// A volley of the hero's weapon.
    shot,
    /// One of the hero's bullets has ended against something.
    impact,
    enemy_hurt,
    /// Armour has turned a hit away.
    deflected,
    enemy_beaten,
    explosion,
    /// The hero is hit, and lives.
    hurt,
    graze,
    pickup,
    switch_tripped,
    block_broken,
    /// A gate, an exit, a door or anything else that a signal has turned on.
    unlocked,
    wave,
    /// A signal has turned it off again.
    locked,
    spring,
    refill,
    key,
    /// A lock has taken a key.
    key_used,
    teleport,
    /// A crumbling block has begun to.
    crumble,
    /// The hero has taken hold of one.
    ladder,
    stomp,
    // The menus report these.
    menu_move,
    menu_accept,
    results,
};

constexpr auto names_of(EventKind) {
    return names("jump", "wall_jump", "dash", "slide", "dash_slide_jump", "perfect_jump",
                 "double_jump", "roll", "roll_jump", "charged", "run", "dash_jump", "air_spin",
                 "slam", "bounce", "land", "platform", "coin", "upgrade", "checkpoint", "exit",
                 "death", "slash", "hammer", "fireball", "shot", "impact", "enemy_hurt",
                 "deflected", "enemy_beaten", "explosion", "hurt", "graze", "pickup",
                 "switch_tripped", "block_broken", "unlocked", "wave", "locked", "spring", "refill",
                 "key", "key_used", "teleport", "crumble", "ladder", "stomp", "menu_move",
                 "menu_accept", "results");
}

} // namespace ghostline
