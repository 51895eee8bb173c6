// One tick of a fight, and the parts of it that the files of this folder share.
#pragma once

#include "combat/combat.h"

namespace ghostline {

struct Skirmish {
    Hero& hero;
    Fight& fight;
    const Stage& stage;
    const Arena& arena;
    const PathStarts& starts;
    Events* events;
    int tick;
    /// False when the area runs with no player.
    bool has_hero;
    Box body;
    /// The hero is hit within `girth` of `spine`: its capsule or, in flight, its core.
    Box spine;
    Length girth;
    /// What a platform adds to the hero's own velocity.
    Velocity carried;

    bool is_flown() const { return flies(stage.moveset); }
    Obstacles obstacles_at(Position place) const {
        return {stage, place, tick, starts, fight.used_at};
    }
    void report(EventKind kind, Position at, int amount = 0, Id entity = {}) const {
        if (events != nullptr) {
            events->push_back({kind, at, hero.facing, entity, amount});
        }
    }
    void send(Signal signal) const {
        if (signal >= 0 && fight.sent_at[signal] == 0) {
            fight.sent_at[signal] = tick;
        }
    }
};

struct Blow {
    int damage = 0;
    Speed knockback = 0;
    /// The way that it travels.
    Bearing bearing;
};

// attacks.cpp
void run_attacks(Skirmish& skirmish, Input input);
/// False if the hero cannot be hurt just now.
bool hurt_hero(Skirmish& skirmish, int damage);

// bullets.cpp
void run_bullets(Skirmish& skirmish);

// foes.cpp
Foe foe_from(const Arena& arena, std::uint32_t post, int tick);
void run_foes(Skirmish& skirmish);
/// One of the hero's.
void strike(Skirmish& skirmish, Foe& foe, Blow blow);

// foe_movement.cpp
void move_foe(Skirmish& skirmish, Foe& foe);
/// After a change of movement, so that it goes on from where it is.
void set_off(Foe& foe, const Arena& arena, int tick);

// props.cpp
/// Trips and breaks what the box touches. `attack` is `any_attack` for a slash or a shot. True if
/// there was anything.
bool strike_props(Skirmish& skirmish, const Box& box, YieldsTo attack);
void run_pickups(Skirmish& skirmish);
bool is_satisfied(const Prop& lock, const Fight& fight, const Arena& arena);
void open_locks(Skirmish& skirmish);

// waves.cpp
void run_waves(Skirmish& skirmish, Input pressed);

} // namespace ghostline
