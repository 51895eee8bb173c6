// One tick of a fight, and the parts of it that the files of this folder share.
#pragma once

#include "combat/combat.h"

namespace ghostline {

struct FightTick {
    State& state;
    Hero& hero;
    Fight& fight;
    const Stage& stage;
    const Arena& arena;
    Events* events;
    int tick;
    /// False when the area runs with no player.
    bool has_hero;
    Box body;
    /// The hero is hit within `hurt_radius` of `spine`: its capsule or, in flight, its core.
    Box spine;
    Length hurt_radius;
    /// What a platform adds to the hero's own velocity.
    Velocity carried;
    /// Where its feet were a tick ago.
    Position from;

    Obstacles obstacles_at(Position place) const {
        return {stage, place, tick, state.world.devices};
    }
    void report(EventKind kind, Position at, int amount = 0, Id entity = {}) const {
        if (events != nullptr) {
            events->push_back({kind, at, hero.facing, entity, amount});
        }
    }
    bool set_off(const Device& device) const {
        return ghostline::set_off(device, device_tick(state, stage, events));
    }
};

struct Blow {
    int damage = 0;
    Speed knockback = 0;
    /// The way that it travels.
    Bearing bearing;
};

// attacks.cpp
void run_attacks(FightTick& now, Input input);
/// Sets off what the box touches. `attack` is `any_attack` for a slash or a shot. True if there was
/// anything.
bool strike_devices(FightTick& now, const Box& box, YieldsTo attack);
/// False if the hero cannot be hurt just now.
bool hurt_hero(FightTick& now, int damage);

// bullets.cpp
void run_bullets(FightTick& now);

// enemies.cpp
LiveEnemy enemy_from(const Arena& arena, std::uint32_t spawn, int tick);
void run_enemies(FightTick& now);
/// A blow from the hero.
void strike(FightTick& now, LiveEnemy& enemy, Blow blow);

// enemy_movement.cpp
void move_enemy(FightTick& now, LiveEnemy& enemy);
/// After a change of movement, so that it goes on from where it is.
void begin_movement(LiveEnemy& enemy, const Arena& arena, int tick);

// drops.cpp
void run_drops(FightTick& now);

// waves.cpp
void run_waves(FightTick& now, Input pressed);

} // namespace ghostline
