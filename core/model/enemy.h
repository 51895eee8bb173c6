// What an enemy is: independent behaviours, and rules that swap them in play.
#pragma once

#include "model/weapon.h"

namespace ghostline {

enum class PickupKind : std::uint8_t { health, mana, energy, gem, power_up };

constexpr auto names_of(PickupKind) {
    return names("health", "mana", "energy", "gem", "power_up");
}

enum class MovementKind : std::uint8_t { still, patrol, path, chase, wander };

constexpr auto names_of(MovementKind) {
    return names("still", "patrol", "path", "chase", "wander");
}

struct Movement {
    MovementKind kind = MovementKind::patrol;
    double speed = 40;
    int pause = ticks_per_second / 2;
    int sight = 160;
    int range = 64;

    bool operator==(const Movement&) const = default;
    static constexpr auto fields() {
        using T = Movement;
        using enum MovementKind;
        return FieldTable{
            field(&T::kind, "movement",
                  "A patrol goes between the keys of its path at its own speed; a path keeps "
                  "their times"),
            field(&T::speed, "speed", "How fast it moves")
                .in(Unit::speed)
                .range(1, 900)
                .only_if([](const T& each) { return each.kind != still && each.kind != path; }),
            time_field(&T::pause, "pause", "How long it rests before it sets off again")
                .only_if([](const T& each) { return each.kind == patrol || each.kind == wander; }),
            field(&T::sight, "sight", "It chases a player who is this near")
                .in(Unit::pixels)
                .range(1, 4096)
                .only_if([](const T& each) { return each.kind == chase; }),
            field(&T::range, "range", "How far it strays from where it was placed")
                .in(Unit::pixels)
                .range(1, 4096)
                .only_if([](const T& each) { return each.kind == wander; }),
        };
    }
};

enum class Armour : std::uint8_t { basic, armoured_in_front, invulnerable };

constexpr auto names_of(Armour) {
    return names("basic", "armoured_in_front", "invulnerable");
}

enum class DeathKind : std::uint8_t { vanish, explode, drop };

constexpr auto names_of(DeathKind) {
    return names("vanish", "explode", "drop");
}

struct Death {
    DeathKind kind = DeathKind::vanish;
    int radius = 32;
    int damage = 1;
    PickupKind drops = PickupKind::gem;
    int count = 3;
    std::string signal;

    bool operator==(const Death&) const = default;
    static bool explodes(const Death& death) { return death.kind == DeathKind::explode; }
    static bool leaves_drops(const Death& death) { return death.kind == DeathKind::drop; }
    static constexpr auto fields() {
        using T = Death;
        return FieldTable{
            field(&T::kind, "death", "What happens when it is beaten"),
            field(&T::radius, "blast_radius", "The blast hurts the player and other enemies")
                .in(Unit::pixels)
                .range(1, 1024)
                .only_if(explodes),
            field(&T::damage, "blast_damage", "The health that the blast takes")
                .range(1, limits::health)
                .only_if(explodes),
            field(&T::drops, "drops", "The kind of pickup that it leaves").only_if(leaves_drops),
            field(&T::count, "drop_count", "How many it leaves")
                .range(1, 1000)
                .only_if(leaves_drops),
            field(&T::signal, "death_signal", "Sent when it is beaten, for locks and waves"),
        };
    }
};

enum class Cue : std::uint8_t { health_below, player_near, after_time };

constexpr auto names_of(Cue) {
    return names("health_below", "player_near", "after_time");
}

enum class Behaviour : std::uint8_t { movement, damage_taken, death, weapon };

constexpr auto names_of(Behaviour) {
    return names("movement", "damage_taken", "death", "weapon");
}

/// It takes effect once, the first time that its cue comes.
struct EnemyRule {
    Cue when = Cue::health_below;
    double health = 0.5;
    int distance = 80;
    int time = 5 * ticks_per_second;
    Behaviour swaps = Behaviour::movement;
    Movement movement{.kind = MovementKind::chase};
    Armour armour = Armour::basic;
    Death death;
    Ref<Weapon> weapon;

    bool operator==(const EnemyRule&) const = default;
    static constexpr auto fields() {
        using T = EnemyRule;
        return FieldTable{
            field(&T::when, "when", "The rule takes effect the first time that this is so"),
            field(&T::health, "health", "The share of its full health")
                .in(Unit::factor)
                .range(0, 1)
                .only_if([](const T& rule) { return rule.when == Cue::health_below; }),
            field(&T::distance, "distance", "From its middle to the player's")
                .in(Unit::pixels)
                .range(1, 4096)
                .only_if([](const T& rule) { return rule.when == Cue::player_near; }),
            time_field(&T::time, "time", "Since it appeared").only_if([](const T& rule) {
                return rule.when == Cue::after_time;
            }),
            field(&T::swaps, "swaps", "The behaviour that it replaces"),
            field(&T::movement, "movement").only_if([](const T& rule) {
                return rule.swaps == Behaviour::movement;
            }),
            field(&T::armour, "damage_taken", "Which hits hurt it from then on")
                .only_if([](const T& rule) { return rule.swaps == Behaviour::damage_taken; }),
            field(&T::death, "death").only_if([](const T& rule) {
                return rule.swaps == Behaviour::death;
            }),
            field(&T::weapon, "weapon", "What it fires from then on").only_if([](const T& rule) {
                return rule.swaps == Behaviour::weapon;
            }),
        };
    }
};

enum class EnemyLook : std::uint8_t { guard, crawler, brute, bat, drone, fighter, cruiser, boss };

constexpr auto names_of(EnemyLook) {
    return names("guard", "crawler", "brute", "bat", "drone", "fighter", "cruiser", "boss");
}

struct EnemyType {
    Id id;
    std::string name;
    EnemyLook look = EnemyLook::guard;
    Size size{16, 24};
    int health = 3;
    int touch_damage = 1;
    bool flies = false;
    double knockback = 1;
    int score = 100;
    Movement movement;
    Armour armour = Armour::basic;
    Death death;
    Ref<Weapon> weapon;
    /// Those past `limits::enemy_rules` do nothing.
    std::vector<EnemyRule> rules;
    bool can_be_stomped = true;

    bool operator==(const EnemyType&) const = default;
    /// Around its feet.
    Rect box() const { return rect_at({-size.width / 2, -size.height}, size); }
    static constexpr auto fields() {
        using T = EnemyType;
        return FieldTable{
            field(&T::id, "id").required().uninspected(),
            field(&T::name, "name", "What it is called in lists").required(),
            field(&T::look, "look", "How it is drawn"),
            field(&T::size, "size", "Of the box that hits and is hit")
                .in(Unit::pixels)
                .range(2, 256),
            field(&T::health, "health", "The damage that beats it").range(1, limits::health),
            field(&T::touch_damage, "touch_damage", "The health that touching it takes")
                .range(0, limits::health),
            field(&T::flies, "flies", "It has no weight. Where the hero flies, every enemy does"),
            field(&T::knockback, "knockback", "How far blows throw it. With 0 it stands firm")
                .in(Unit::factor)
                .range(0, 4),
            field(&T::score, "score", "The points for beating it").range(0, 100'000),
            field(&T::movement, "movement"),
            field(&T::armour, "damage_taken", "Which hits hurt it"),
            field(&T::can_be_stomped, "stompable", "A hero who can stomp may land on it"),
            field(&T::death, "death"),
            field(&T::weapon, "weapon", "What it fires"),
            field(&T::rules, "rules").uninspected(),
        };
    }
};

} // namespace ghostline
