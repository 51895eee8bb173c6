// The tuning groups of the hero's attacks and health.
#pragma once

#include "model/limits.h"
#include "movement/tuning_fields.h"

namespace ghostline {
namespace tuning_fields {

template <class Owner>
constexpr auto points(int Owner::*member, std::string_view key, std::string_view help) {
    return field(member, key, help).range(1, limits::health);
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
        return FieldTable{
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
        return FieldTable{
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

struct StompTuning {
    int damage = 3;
    double bounce_height = 48;

    bool operator==(const StompTuning&) const = default;
    static constexpr auto fields() {
        using T = StompTuning;
        using namespace tuning_fields;
        return FieldTable{
            points(&T::damage, "damage", "The health that landing on an enemy takes"),
            rise(&T::bounce_height, "bounce_height", "How high the hero bounces off it"),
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
        return FieldTable{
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
        return FieldTable{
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

} // namespace ghostline
