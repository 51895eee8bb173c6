// The tuning and the abilities of the fly moveset.
#pragma once

#include "movement/moveset_info.h"

namespace ghostline {

struct FlightTuning {
    double speed = 150;
    double slow = 0.5;
    int hit_radius = 3;
    int graze_radius = 18;

    bool operator==(const FlightTuning&) const = default;
    static constexpr auto fields() {
        using T = FlightTuning;
        using namespace tuning_fields;
        return FieldTable{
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
        return FieldTable{
            supply(&T::most, "most", "A full bar", 1),
            supply(&T::start, "start", "What each life starts with"),
            supply(&T::shot_cost, "shot_cost", "What each volley spends"),
            supply(&T::hit_cost, "hit_cost", "What a hit takes. With less than this, it kills"),
            supply(&T::pickup, "pickup", "What an energy pickup gives"),
        };
    }
};

struct FlyTuning {
    FlightTuning flight;
    EnergyTuning energy;

    bool operator==(const FlyTuning&) const = default;
    static constexpr auto fields() {
        using T = FlyTuning;
        return FieldTable{field(&T::flight, "flight"), field(&T::energy, "energy")};
    }
};

inline MovesetInfo fly_info() {
    return {.usual = {Ability::shoot},
            .steering = Steering::flight,
            .tuning_groups = {"flight", "energy"}};
}

} // namespace ghostline
