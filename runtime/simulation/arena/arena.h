// The part of a stage that fights: its enemies and waves, and the hero's attacks.
#pragma once

#include "arena/arsenal.h"
#include "arena/attack_shapes.h"

namespace ghostline {

/// A name that switches and deaths send, as an index. -1 is none.
using Signal = int;

struct CompiledMovement {
    MovementKind kind = MovementKind::still;
    Speed speed = 0;
    int pause = 0;
    Length sight = 0;
    Length range = 0;
};

struct CompiledDeath {
    DeathKind kind = DeathKind::vanish;
    int radius = 0;
    int damage = 0;
    PickupKind drops = PickupKind::gem;
    int count = 0;
    Signal signal = -1;
};

/// An enemy type's first behaviours, or those that one of its rules offers.
struct BehaviourSet {
    CompiledMovement movement;
    Armour armour = Armour::basic;
    CompiledDeath death;
    int weapon = -1;
    Cue when = Cue::after_time;
    /// A share of health, a length or ticks, as the cue needs.
    std::int64_t threshold = 0;
    Behaviour swaps = Behaviour::movement;
};

/// An enemy type, compiled. A turret has an enemy type of its own.
struct CompiledEnemy {
    Id type;
    EnemyLook look = EnemyLook::guard;
    Size size;
    int health = 1;
    int touch_damage = 0;
    bool flies = false;
    bool is_turret = false;
    Share knockback = 0;
    int score = 0;
    /// Its own, and then one for each rule.
    std::vector<BehaviourSet> behaviour_sets;
    bool can_be_stomped = false;
};

/// Where one enemy or turret comes from. Positions are its middle.
struct EnemySpawn {
    /// Empty for one of a wave.
    Id entity;
    std::uint32_t enemy_type = 0;
    Position home;
    Shared<Path> path;
    std::int8_t facing = -1;
    /// With none, it fires the way it faces.
    std::optional<Bearing> heading;
    /// Before a turret fires, or from its wave's start until it appears.
    int delay = 0;
    int wave = -1;
    Position entry;
    Speed entry_speed = 0;
    /// From its arrival until it leaves.
    std::optional<int> stay;
};

struct WavePlan {
    /// With no squads: they have become spawns.
    Wave wave;
    Signal signal = -1;
    /// Its stretch of the arena's spawns.
    std::uint32_t first_spawn = 0;
    std::uint32_t end_spawn = 0;
    std::vector<std::string> lines;
};

/// The hero's combat tuning, in the simulation's numbers.
struct HeroCombat {
    int health = 1;
    int safe_time = 0;
    int health_pickup = 0;
    AttackShape slash;
    AttackShape hammer;
    int stomp_damage = 0;
    Speed stomp_speed = 0;

    Speed fireball_speed = 0;
    Speed fireball_knockback = 0;
    std::uint32_t fireball_style = 0;
    int lean = 0;
    Supply most_mana = 0;
    Supply fireball_cost = 0;
    Supply mana_refill = 0;
    Supply mana_pickup = 0;

    int weapon = -1;
    Length hit_radius = 0;
    Length graze_radius = 0;
    Supply most_energy = 0;
    Supply start_energy = 0;
    Supply shot_cost = 0;
    Supply hit_cost = 0;
    Supply energy_pickup = 0;

    const AttackShape& shape_of(Attack attack) const {
        return attack == Attack::hammer ? hammer : slash;
    }
};

struct Arena {
    HeroCombat hero_combat;
    Arsenal arsenal;
    std::vector<CompiledEnemy> enemy_types;
    /// Those of entities, and then those of each wave.
    std::vector<EnemySpawn> spawns;
    std::vector<WavePlan> waves;
    /// The trip is to a door, so the end of the last wave is no arrival.
    bool is_last_wave_wrong = false;
    /// Their names, by Signal.
    std::vector<std::string> signals;
    /// Looks, colours and names do not change it.
    std::uint64_t hash = 0;
};

Arena compile_arena(const Project& project, const Area& area);

/// Adds the name to the arena's signals if it is new.
Signal signal_named(Arena& arena, const std::string& name);

} // namespace ghostline
