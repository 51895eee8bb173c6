// The tuning and the abilities of the two-button moveset.
#pragma once

#include "movement/moveset_info.h"

namespace ghostline {

struct WalkTuning {
    double speed = 90;
    double acceleration = 1500;

    bool operator==(const WalkTuning&) const = default;
    static constexpr auto fields() {
        using T = WalkTuning;
        return FieldTable{
            tuning_fields::speed(&T::speed, "speed", "The speed with one button held", 1),
            field(&T::acceleration, "acceleration", "How quickly the hero starts and stops")
                .in(Unit::acceleration)
                .range(100, 100'000),
        };
    }
};

struct ChargedJumpTuning {
    double small_height = 37;
    double large_height = 69;
    double charge_time = 0.25;
    double gravity = 1000;
    double fall_speed = 400;
    int coyote_time = 6;
    int buffer = 6;
    int corner_nudge = 5;

    bool operator==(const ChargedJumpTuning&) const = default;
    static constexpr auto fields() {
        using T = ChargedJumpTuning;
        using namespace tuning_fields;
        return FieldTable{
            rise(&T::small_height, "small_height", "The height of a jump with a short charge"),
            rise(&T::large_height, "large_height", "The height of a jump with a full charge"),
            field(&T::charge_time, "charge_time",
                  "How long both buttons are held for the large jump")
                .in(Unit::seconds)
                .range(0.05, 2),
            gravity_field(&T::gravity, "More makes jumps quicker and shorter, at the same height"),
            speed(&T::fall_speed, "fall_speed", "The fastest fall", 1),
            timer(&T::coyote_time, "coyote_time", "How long a jump still works after a ledge"),
            timer(&T::buffer, "buffer", "How long before landing a jump may be let go"),
            corner_nudge_field(&T::corner_nudge),
        };
    }
};

struct StuntsTuning {
    int double_tap = 18;
    double run_speed = 140;
    double dash_jump_speed = 220;
    double dash_jump_height = 28;
    double spin_boost = 40;
    double slam_speed = 480;
    double bounce_height = 85;

    bool operator==(const StuntsTuning&) const = default;
    static constexpr auto fields() {
        using T = StuntsTuning;
        using namespace tuning_fields;
        return FieldTable{
            timer(&T::double_tap, "double_tap",
                  "The longest time between the presses of a double tap", 2),
            speed(&T::run_speed, "run_speed", "The speed after a double tap", 1),
            speed(&T::dash_jump_speed, "dash_jump_speed", "The speed across of a dash jump", 1),
            rise(&T::dash_jump_height, "dash_jump_height", "The height of a dash jump"),
            speed(&T::spin_boost, "spin_boost", "Added by an air spin in the direction of travel"),
            speed(&T::slam_speed, "slam_speed", "The speed straight down of a slam", 1),
            rise(&T::bounce_height, "bounce_height", "The height of the bounce after a slam"),
        };
    }
};

struct TwoButtonTuning {
    WalkTuning walk;
    ChargedJumpTuning charged_jump;
    StuntsTuning stunts;

    bool operator==(const TwoButtonTuning&) const = default;
    static constexpr auto fields() {
        using T = TwoButtonTuning;
        return FieldTable{field(&T::walk, "walk"), field(&T::charged_jump, "charged_jump"),
                          field(&T::stunts, "stunts")};
    }
};

inline MovesetInfo two_button_info() {
    return {.usual = {Ability::jump},
            .optional = {Ability::double_jump, Ability::slam, Ability::run, Ability::dash_jump,
                         Ability::air_spin, Ability::stomp},
            .steering = Steering::two_buttons,
            .tuning_groups = {"walk", "charged_jump", "stunts"},
            .tuning_orders = {{"charged_jump.small_height", "charged_jump.large_height"},
                              {"walk.speed", "stunts.run_speed"}},
            .jump_values = {"charged_jump.small_height", "charged_jump.large_height"}};
}

} // namespace ghostline
