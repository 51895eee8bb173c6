// The tuning and the abilities of the dodge-roll moveset.
#pragma once

#include "movement/moveset_info.h"

namespace ghostline {

struct MomentumTuning {
    double speed = 130;
    double ground_time = 0.06;
    double air_time = 0.25;

    bool operator==(const MomentumTuning&) const = default;
    static constexpr auto fields() {
        using T = MomentumTuning;
        return FieldTable{
            tuning_fields::speed(&T::speed, "speed", "The top speed on foot", 1),
            field(&T::ground_time, "ground_time",
                  "On the ground, two thirds of a change of speed take this long")
                .in(Unit::seconds)
                .range(0.01, 3),
            field(&T::air_time, "air_time",
                  "In the air, two thirds of a change of speed take this long")
                .in(Unit::seconds)
                .range(0.01, 3),
        };
    }
};

struct HeldJumpTuning {
    double min_height = 20;
    double max_height = 56;
    double gravity = 1600;
    double fall_speed = 450;
    int coyote_time = 6;
    int buffer = 6;
    int corner_nudge = 5;

    bool operator==(const HeldJumpTuning&) const = default;
    static constexpr auto fields() {
        using T = HeldJumpTuning;
        using namespace tuning_fields;
        return FieldTable{
            rise(&T::min_height, "min_height", "The height of a tapped jump"),
            rise(&T::max_height, "max_height", "The height of a jump held to the top"),
            gravity_field(&T::gravity, "While falling, or rising with the button up"),
            speed(&T::fall_speed, "fall_speed", "The fastest fall", 1),
            timer(&T::coyote_time, "coyote_time", "How long a jump still works after a ledge"),
            timer(&T::buffer, "buffer", "How long before landing a jump may be pressed"),
            corner_nudge_field(&T::corner_nudge),
        };
    }
};

struct RollTuning {
    double speed = 260;
    int time = 18;
    int safe_time = 14;
    int recharge = 20;
    double gravity = 0.35;

    bool operator==(const RollTuning&) const = default;
    static constexpr auto fields() {
        using T = RollTuning;
        using tuning_fields::timer;
        return FieldTable{
            tuning_fields::speed(&T::speed, "speed",
                                 "The speed of the burst, which a jump out of it keeps", 1),
            timer(&T::time, "time", "The length of a roll with no ceiling over it", 1),
            timer(&T::safe_time, "safe_time", "The start of a roll, in which hazards do no harm"),
            timer(&T::recharge, "recharge", "The wait from the end of a roll to the next"),
            tuning_fields::share(&T::gravity, "gravity", "The share of gravity felt while rolling"),
        };
    }
};

struct DodgeRollTuning {
    MomentumTuning momentum;
    HeldJumpTuning held_jump;
    RollTuning roll;

    bool operator==(const DodgeRollTuning&) const = default;
    static constexpr auto fields() {
        using T = DodgeRollTuning;
        return FieldTable{field(&T::momentum, "momentum"), field(&T::held_jump, "held_jump"),
                          field(&T::roll, "roll")};
    }
};

inline MovesetInfo dodge_roll_info() {
    return {.usual = {Ability::jump, Ability::dash},
            .optional = {Ability::wall_jump, Ability::double_jump, Ability::drop_through,
                         Ability::stomp},
            .dash_label = "Roll",
            .tuning_groups = {"momentum", "held_jump", "roll", "wall"},
            .tuning_orders = {{"held_jump.min_height", "held_jump.max_height"},
                              {"roll.safe_time", "roll.time"}},
            .jump_values = {"held_jump.min_height", "held_jump.max_height"}};
}

} // namespace ghostline
