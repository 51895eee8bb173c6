// The tuning and the abilities of the dash-slide moveset.
#pragma once

#include "movement/moveset_info.h"

namespace ghostline {

struct RunTuning {
    double speed = 140;
    double acceleration = 2000;
    double coasting = 0.561231;
    double speed_cap = 900;

    bool operator==(const RunTuning&) const = default;
    static constexpr auto fields() {
        using T = RunTuning;
        return FieldTable{
            tuning_fields::speed(&T::speed, "speed", "The top speed on foot", 1),
            field(&T::acceleration, "acceleration", "How quickly the hero gains speed")
                .in(Unit::acceleration)
                .range(100, 100'000),
            tuning_fields::share(&T::coasting, "coasting",
                                 "The share of speed kept each tick with no direction held"),
            tuning_fields::speed(&T::speed_cap, "speed_cap", "Boosts never add up past this", 1),
        };
    }
};

struct JumpTuning {
    double height = 52;
    double time_up = 0.36;
    double time_down = 0.30;
    double cut = 0.4;
    double fall_speed = 450;
    int coyote_time = 9;
    int buffer = 12;
    int corner_nudge = 5;

    bool operator==(const JumpTuning&) const = default;
    static constexpr auto fields() {
        using T = JumpTuning;
        using namespace tuning_fields;
        return FieldTable{
            rise(&T::height, "height", "The height of a held jump"),
            field(&T::time_up, "time_up", "From take-off to the apex")
                .in(Unit::seconds)
                .range(0.05, 3),
            field(&T::time_down, "time_down", "From the apex back down")
                .in(Unit::seconds)
                .range(0.05, 3),
            share(&T::cut, "cut", "The share of upward speed kept when the button is let go"),
            speed(&T::fall_speed, "fall_speed", "The fastest fall", 1),
            timer(&T::coyote_time, "coyote_time", "How long a jump still works after a ledge"),
            timer(&T::buffer, "buffer", "How long before landing a jump may be pressed"),
            corner_nudge_field(&T::corner_nudge),
        };
    }
};

struct DashTuning {
    double start_speed = 400;
    double end_speed = 180;
    double decay = 0.911722;
    int buffer = 15;

    bool operator==(const DashTuning&) const = default;
    static constexpr auto fields() {
        using T = DashTuning;
        using namespace tuning_fields;
        return FieldTable{
            speed(&T::start_speed, "start_speed", "The speed of the burst", 1),
            speed(&T::end_speed, "end_speed", "The dash ends once it has slowed to this", 1),
            share(&T::decay, "decay", "The share of speed kept each tick of a dash", 0.99),
            timer(&T::buffer, "buffer", "How long before landing a spent dash may be pressed"),
        };
    }
};

struct SlideTuning {
    double speed = 200;
    int short_time = 31;
    int long_time = 60;
    int braking_time = 13;
    double braking = 0.9;
    int coyote_time = 15;
    double floor_boost = 0.75;
    double coyote_boost = 150;

    bool operator==(const SlideTuning&) const = default;
    static constexpr auto fields() {
        using T = SlideTuning;
        using tuning_fields::share;
        using tuning_fields::timer;
        return FieldTable{
            tuning_fields::speed(&T::speed, "speed", "A slower slide is raised to this speed", 1),
            timer(&T::short_time, "short_time", "The length of a slide from a run", 1),
            timer(&T::long_time, "long_time", "The length of a fast slide, as from a dash", 1),
            timer(&T::braking_time, "braking_time", "The end of a slide, in which it slows"),
            share(
                &T::braking, "braking",
                "The share of speed kept each tick as a slide ends, or after a boosted jump lands"),
            timer(&T::coyote_time, "coyote_time", "How long a fast slide can jump after a ledge"),
            tuning_fields::speed(&T::floor_boost, "floor_boost", "Added by a jump out of a slide"),
            tuning_fields::speed(&T::coyote_boost, "coyote_boost",
                                 "Added by a slide-jump just past a ledge: the perfect one"),
        };
    }
};

struct DashSlideTuning {
    RunTuning run;
    JumpTuning jump;
    DashTuning dash;
    SlideTuning slide;

    bool operator==(const DashSlideTuning&) const = default;
    static constexpr auto fields() {
        using T = DashSlideTuning;
        return FieldTable{field(&T::run, "run"), field(&T::jump, "jump"), field(&T::dash, "dash"),
                          field(&T::slide, "slide")};
    }
};

/// What an area has when its file names none, so this can never change.
constexpr Abilities dash_slide_abilities{Ability::jump, Ability::wall_jump, Ability::dash,
                                         Ability::slide};

inline MovesetInfo dash_slide_info() {
    return {.usual = dash_slide_abilities,
            .optional = {Ability::double_jump, Ability::drop_through, Ability::stomp},
            .tuning_groups = {"run", "jump", "dash", "slide", "wall"},
            .tuning_orders = {{"run.speed", "run.speed_cap", true},
                              {"dash.end_speed", "dash.start_speed", true},
                              {"slide.short_time", "slide.long_time", true}},
            .jump_values = {"jump.height"}};
}

} // namespace ghostline
