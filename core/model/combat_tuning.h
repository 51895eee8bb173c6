// The tuning groups of the hero's attacks and health, and of the fly moveset.
#pragma once

#include "model/limits.h"
#include "model/tuning_fields.h"

namespace ghostline {
namespace tuning_fields {

template <class Owner>
constexpr auto points(int Owner::*member, std::string_view key, std::string_view help) {
    return field(member, key, help).range(1, limits::health);
}

template <class Owner>
constexpr auto extent(int Owner::*member, std::string_view key, std::string_view help) {
    return field(member, key, help).in(Unit::pixels).range(1, 256);
}

template <class Owner>
constexpr auto supply(double Owner::*member, std::string_view key, std::string_view help,
                      double min = 0) {
    return field(member, key, help).range(min, 1000);
}

} // namespace tuning_fields

struct HealthTuning {
    int health = 3;
    int safe_time = 60;
    int pickup = 1;

    bool operator==(const HealthTuning&) const = default;
    static constexpr auto fields() {
        using T = HealthTuning;
        using namespace tuning_fields;
        return std::tuple{
            points(&T::health, "health", "The damage that kills. A killzone always kills"),
            timer(&T::safe_time, "safe_time", "After a hit, enemies and bullets do no harm", 1),
            points(&T::pickup, "pickup", "What a health pickup gives"),
        };
    }
};

struct SlashTuning {
    int start_up = 2;
    int active = 5;
    int recovery = 8;
    int reach = 22;
    int height = 24;
    int damage = 1;
    double knockback = 120;

    bool operator==(const SlashTuning&) const = default;
    static constexpr auto fields() {
        using T = SlashTuning;
        using namespace tuning_fields;
        return std::tuple{
            timer(&T::start_up, "start_up", "From the press until it can hit"),
            timer(&T::active, "active", "How long it can hit", 1),
            timer(&T::recovery, "recovery", "The wait afterwards"),
            extent(&T::reach, "reach", "How far in front of the body it hits"),
            extent(&T::height, "height", "Of the hit area, from the feet up"),
            points(&T::damage, "damage", "The health that it takes"),
            speed(&T::knockback, "knockback", "The speed at which it throws an enemy"),
        };
    }
};

struct HammerTuning {
    int start_up = 14;
    int active = 5;
    int recovery = 16;
    int handle_length = 12;
    int head_size = 20;
    int head_damage = 3;
    int handle_damage = 1;
    double head_knockback = 360;
    double handle_knockback = 120;

    bool operator==(const HammerTuning&) const = default;
    static constexpr auto fields() {
        using T = HammerTuning;
        using namespace tuning_fields;
        return std::tuple{
            timer(&T::start_up, "start_up", "From the press until it can hit"),
            timer(&T::active, "active", "How long it can hit", 1),
            timer(&T::recovery, "recovery", "How long the hero stays rooted afterwards"),
            extent(&T::handle_length, "handle_length", "From the body to the head"),
            extent(&T::head_size, "head_size", "The side of the head's hit area"),
            points(&T::head_damage, "head_damage", "The health that the head takes"),
            points(&T::handle_damage, "handle_damage", "An enemy hit by both takes the smaller"),
            speed(&T::head_knockback, "head_knockback", "The speed at which the head throws"),
            speed(&T::handle_knockback, "handle_knockback", "The speed at which the handle throws"),
        };
    }
};

struct FireballTuning {
    double speed = 260;
    int lifetime = 90;
    int damage = 2;
    double knockback = 100;
    double mana = 100;
    double cost = 25;
    double refill = 5;
    double pickup = 50;
    int lean = 64;

    bool operator==(const FireballTuning&) const = default;
    static constexpr auto fields() {
        using T = FireballTuning;
        using namespace tuning_fields;
        return std::tuple{
            tuning_fields::speed(&T::speed, "speed", "How fast it flies", 1),
            timer(&T::lifetime, "lifetime", "How long it flies", 1),
            points(&T::damage, "damage", "The health that it takes"),
            tuning_fields::speed(&T::knockback, "knockback",
                                 "The speed at which it throws an enemy"),
            supply(&T::mana, "mana", "The most mana, which the hero starts with", 1),
            supply(&T::cost, "cost", "The mana for one fireball"),
            supply(&T::refill, "refill", "The mana that comes back each second"),
            supply(&T::pickup, "pickup", "What a mana pickup gives"),
            field(&T::lean, "lean", "How far the camera looks along the aim")
                .in(Unit::pixels)
                .range(0, 1024),
        };
    }
};

struct FlightTuning {
    double speed = 150;
    double slow = 0.5;
    int hit_radius = 3;
    int graze_radius = 18;

    bool operator==(const FlightTuning&) const = default;
    static constexpr auto fields() {
        using T = FlightTuning;
        using namespace tuning_fields;
        return std::tuple{
            tuning_fields::speed(&T::speed, "speed", "The same in all eight directions", 1),
            share(&T::slow, "slow", "The share of that speed while dash is held"),
            extent(&T::hit_radius, "hit_radius", "Of the core that bullets and enemies hit"),
            extent(&T::graze_radius, "graze_radius", "A bullet that comes this near gives energy"),
        };
    }
};

struct EnergyTuning {
    double most = 100;
    double start = 50;
    double shot_cost = 1;
    double hit_cost = 30;
    double pickup = 25;

    bool operator==(const EnergyTuning&) const = default;
    static constexpr auto fields() {
        using T = EnergyTuning;
        using namespace tuning_fields;
        return std::tuple{
            supply(&T::most, "most", "A full bar", 1),
            supply(&T::start, "start", "What each life starts with"),
            supply(&T::shot_cost, "shot_cost", "What each volley spends"),
            supply(&T::hit_cost, "hit_cost", "What a hit takes. With less than this, it kills"),
            supply(&T::pickup, "pickup", "What an energy pickup gives"),
        };
    }
};

} // namespace ghostline
