// Everything about fighting that changes in play. It is plain data, and part of a State.
#pragma once

#include "arena/arena.h"
#include "arena/firing.h"

namespace ghostline {

enum class Presence : std::uint8_t { entering, present, leaving, gone };

/// An enemy or a turret in play.
struct LiveEnemy {
    /// Its middle.
    Position at;
    Velocity velocity;
    /// From knockback.
    Velocity push;
    /// Where it leaves to or, on a path, how far it is off it.
    Position goal;
    /// Into the arena's spawns and enemy types.
    std::uint32_t spawn = 0;
    std::uint32_t enemy_type = 0;
    int health = 1;
    int born = 0;
    int arrived_at = 0;
    /// When it took up its present movement.
    int moving_since = 0;
    int rests_until = 0;
    int hurt_at = long_ago;
    /// The start of the last swing that met it.
    int struck_by = long_ago;
    /// How many stretches of its patrol or wandering are behind it.
    int legs = 0;
    Gun gun;
    std::uint32_t rules_used = 0;
    /// Into its enemy type's behaviour sets.
    std::uint8_t movement = 0;
    std::uint8_t armour = 0;
    std::uint8_t death = 0;
    std::int8_t facing = -1;
    Presence presence = Presence::present;
    bool on_floor = false;

    bool operator==(const LiveEnemy&) const = default;
};

/// A pickup that an enemy or a wave has left.
struct Drop {
    Position at;
    Velocity velocity;
    int born = 0;
    PickupKind kind = PickupKind::gem;
    /// The wave that waits for it, or -1.
    int wave = -1;
    /// The wave whose enemy left it, or -1.
    int left_by = -1;

    bool operator==(const Drop&) const = default;
};

/// Drops that are still to come out, a few each tick.
struct PendingDrops {
    Position at;
    PickupKind kind = PickupKind::gem;
    int count = 0;
    int left_by = -1;

    bool operator==(const PendingDrops&) const = default;
};

constexpr int most_drops_a_tick = 12;

/// The hero's side of a fight.
struct Fighter {
    int health = 0;
    Supply mana = 0;
    Supply energy = 0;
    /// Added to the damage of every attack.
    int power = 0;
    int hurt_at = long_ago;
    int grazed_at = long_ago;
    Attack attack = Attack::none;
    int attack_began = long_ago;
    /// While a fireball is being aimed, and otherwise nothing.
    Bearing aim;
    Gun gun;
    /// The last tick's buttons, including any that an attack kept from the moveset.
    Input held;
    /// Pressed while a hammer or aiming held the hero still. They do nothing until pressed again.
    Input stale;

    bool operator==(const Fighter&) const = default;
    bool is_aiming() const { return aim != Bearing{}; }
};

struct Statistics {
    int score = 0;
    int kills = 0;
    int gems = 0;
    int grazes = 0;
    /// The hero's bullets, fireballs and swings, and those of them that hurt an enemy.
    int shots = 0;
    int hits = 0;
    int damage_dealt = 0;
    int hits_taken = 0;

    bool operator==(const Statistics&) const = default;
    void add(const Statistics& other) {
        for (int Statistics::*each : {&Statistics::score, &Statistics::kills, &Statistics::gems,
                                      &Statistics::grazes, &Statistics::shots, &Statistics::hits,
                                      &Statistics::damage_dealt, &Statistics::hits_taken}) {
            this->*each += other.*each;
        }
    }
};

struct WaveProgress {
    /// The present wave. After the last, it is their number.
    int index = 0;
    /// The tick on which it began.
    int since = 1;
    /// From its own enemies and what they left.
    int score = 0;
    int kills = 0;
    int gems = 0;
    /// Of a dialogue.
    int line = 0;
    int line_since = 1;
    /// Its enemies are in play or due.
    bool has_begun = false;

    bool operator==(const WaveProgress&) const = default;
};

/// A wave that begins again is earned again.
inline Statistics without_earnings_of(const WaveProgress& wave, Statistics statistics) {
    statistics.score -= wave.score;
    statistics.kills -= wave.kills;
    statistics.gems -= wave.gems;
    return statistics;
}

/// An enemy of a wave that has yet to appear.
struct PendingEnemy {
    std::uint32_t spawn = 0;
    int tick = 0;

    bool operator==(const PendingEnemy&) const = default;
};

struct Fight {
    Fighter fighter;
    Statistics statistics;
    WaveProgress wave;
    std::vector<LiveEnemy> enemies;
    std::vector<Bullet> bullets;
    std::vector<Drop> drops;
    std::vector<PendingDrops> pending_drops;
    std::vector<PendingEnemy> due;
    /// For each signal of the arena, the tick on which it was first sent, or 0. It is `long_ago` if
    /// that was before the run began.
    std::vector<int> sent_at;

    bool operator==(const Fight&) const = default;
};

inline Box box_of(const LiveEnemy& enemy, const Arena& arena) {
    const Size size = arena.enemy_types[enemy.enemy_type].size;
    const Position extent = to_position({size.width, size.height});
    return Box::between(enemy.at - extent / 2, enemy.at + extent / 2);
}

inline Armour armour_of(const LiveEnemy& enemy, const Arena& arena) {
    return arena.enemy_types[enemy.enemy_type].behaviour_sets[enemy.armour].armour;
}

/// True for a while after a hit.
inline bool is_recovering(const Fighter& fighter, const Arena& arena, int tick) {
    return tick - fighter.hurt_at < arena.hero_combat.safe_time;
}

inline AttackPhase attack_phase(const Fighter& fighter, const Arena& arena, int tick) {
    return fighter.attack == Attack::none
               ? AttackPhase::over
               : arena.hero_combat.shape_of(fighter.attack).phase_at(tick - fighter.attack_began);
}

/// How far the camera should look along the aim, in pixels.
inline Vec2 camera_lean(const Fighter& fighter, const Arena& arena) {
    return to_pixels(widened(fighter.aim)) * arena.hero_combat.lean;
}

/// Null after the last.
inline const WavePlan* present_wave(const Fight& fight, const Arena& arena) {
    return fight.wave.index < std::ssize(arena.waves) ? &arena.waves[fight.wave.index] : nullptr;
}

/// The line of dialogue on show, or nothing. The present wave has the speaker.
inline std::string_view spoken_line(const Fight& fight, const Arena& arena) {
    const WavePlan* plan = present_wave(fight, arena);
    const bool speaks = plan != nullptr && fight.wave.line < std::ssize(plan->lines);
    return speaks ? std::string_view(plan->lines[fight.wave.line]) : std::string_view();
}

inline void send(Fight& fight, Signal signal, int tick) {
    if (signal >= 0 && fight.sent_at[signal] == 0) {
        fight.sent_at[signal] = tick;
    }
}

constexpr int gem_score = 10;

/// Gives the hero what a pickup holds.
void gain(Fight& fight, const HeroCombat& hero_combat, PickupKind kind);

/// True if it has or can come to have an armour that lets blows through.
bool can_be_beaten(const CompiledEnemy& enemy_type);

/// None that can be beaten is in play or still to come.
bool are_enemies_beaten(const Fight& fight, const Arena& arena);

} // namespace ghostline
