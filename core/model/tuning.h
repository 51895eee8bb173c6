// The numbers that decide how the game feels, in the units that a designer thinks in.
#pragma once

#include "model/combat_tuning.h"
#include "model/dodge_roll_tuning.h"
#include "model/input.h"
#include "model/two_button_tuning.h"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace ghostline {

struct RunTuning {
    double speed = 140;
    double acceleration = 2000;
    double coasting = 0.561231;
    double speed_cap = 900;

    bool operator==(const RunTuning&) const = default;
    static constexpr auto fields() {
        using T = RunTuning;
        return std::tuple{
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
        return std::tuple{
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
        return std::tuple{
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
        return std::tuple{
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

struct WallTuning {
    double slide_speed = 60;
    double cling_speed = 5;
    int cling_time = 7;
    double jump_push = 150;
    int jump_lock = 18;
    int grace = 6;

    bool operator==(const WallTuning&) const = default;
    static constexpr auto fields() {
        using T = WallTuning;
        using namespace tuning_fields;
        return std::tuple{
            speed(&T::slide_speed, "slide_speed", "The fastest slide down a wall"),
            speed(&T::cling_speed, "cling_speed", "The creep downwards while clinging"),
            timer(&T::cling_time, "cling_time", "How long the hero clings before sliding"),
            speed(&T::jump_push, "jump_push", "The speed away from the wall in a wall jump"),
            timer(&T::jump_lock, "jump_lock", "How long a wall jump cannot be steered"),
            timer(&T::grace, "grace", "How long a wall jump still works after letting go"),
        };
    }
};

struct BodyTuning {
    int width = 12;
    int height = 24;
    int low_height = 12;

    bool operator==(const BodyTuning&) const = default;
    static constexpr auto fields() {
        using T = BodyTuning;
        return std::tuple{
            field(&T::width, "width", "Of the box that meets terrain")
                .in(Unit::pixels)
                .range(2, 256),
            field(&T::height, "height", "Standing").in(Unit::pixels).range(2, 256),
            field(&T::low_height, "low_height", "Sliding or rolling")
                .in(Unit::pixels)
                .range(2, 256),
        };
    }
};

struct CameraTuning {
    int view_height = 270;
    double lead = 80;
    double lead_rate = 2;
    double follow_x = 7;
    double follow_y = 10;

    bool operator==(const CameraTuning&) const = default;
    static constexpr auto fields() {
        using T = CameraTuning;
        return std::tuple{
            field(&T::view_height, "view_height",
                  "About how much of the area is seen, top to bottom")
                .in(Unit::pixels)
                .range(64, 4096),
            field(&T::lead, "lead", "How far it looks in the direction held")
                .in(Unit::pixels)
                .range(0, 1024),
            field(&T::lead_rate, "lead_rate", "How quickly it looks ahead").range(0.1, 60),
            field(&T::follow_x, "follow_x", "How quickly it follows sideways").range(0.1, 60),
            field(&T::follow_y, "follow_y", "How quickly it follows up and down").range(0.1, 60),
        };
    }
};

struct Tuning {
    RunTuning run;
    JumpTuning jump;
    DashTuning dash;
    SlideTuning slide;
    MomentumTuning momentum;
    HeldJumpTuning held_jump;
    RollTuning roll;
    WalkTuning walk;
    ChargedJumpTuning charged_jump;
    StuntsTuning stunts;
    WallTuning wall;
    BodyTuning body;
    CameraTuning camera;
    FlightTuning flight;
    EnergyTuning energy;
    HealthTuning health;
    SlashTuning slash;
    HammerTuning hammer;
    FireballTuning fireball;

    bool operator==(const Tuning&) const = default;
    static constexpr auto fields() {
        return std::tuple{
            field(&Tuning::run, "run"),
            field(&Tuning::jump, "jump"),
            field(&Tuning::dash, "dash"),
            field(&Tuning::slide, "slide"),
            field(&Tuning::momentum, "momentum"),
            field(&Tuning::held_jump, "held_jump"),
            field(&Tuning::roll, "roll"),
            field(&Tuning::walk, "walk"),
            field(&Tuning::charged_jump, "charged_jump"),
            field(&Tuning::stunts, "stunts"),
            field(&Tuning::wall, "wall"),
            field(&Tuning::body, "body"),
            field(&Tuning::camera, "camera"),
            field(&Tuning::flight, "flight"),
            field(&Tuning::energy, "energy"),
            field(&Tuning::health, "health"),
            field(&Tuning::slash, "slash"),
            field(&Tuning::hammer, "hammer"),
            field(&Tuning::fireball, "fireball"),
        };
    }
};

/// One number of the tuning, for code that treats them all alike.
struct TuningValue {
    std::string_view group;
    FieldInfo info;
    /// The group and the key, as in `jump.height`.
    std::string name;
    bool whole = false;
    std::function<double(const Tuning&)> get;
    std::function<void(Tuning&, double)> set;
};

const std::vector<TuningValue>& tuning_values();

/// The groups that have any effect in the moveset.
std::vector<std::string_view> tuning_groups_of(Moveset moveset);

/// The values in which an area departs from the project, by name.
using TuningOverrides = std::map<std::string, double>;

Tuning with_overrides(Tuning tuning, const TuningOverrides& overrides);

} // namespace ghostline
