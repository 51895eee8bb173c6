// What happened in a tick. The simulation only reports these; ghosts and effects consume them.
#pragma once

#include "body/device_states.h"
#include "geometry/fixed.h"

#include <vector>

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
};

struct Event {
    EventKind kind = EventKind::jump;
    Position at;
    /// -1 or 1: the way the hero was going, where that shows.
    int direction = 1;
    /// The coin, device or enemy.
    Id entity;
    /// The damage, a blast's radius, a beaten enemy's width, the PickupKind, or the wave's index.
    int amount = 0;
    /// What the device has become, if it is about one.
    std::optional<DeviceState> device;
};

using Events = std::vector<Event>;

} // namespace ghostline
