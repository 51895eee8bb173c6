// The tuning and the abilities of the classic moveset: the hero that most games write for
// themselves.
#pragma once

#include "movement/moveset_info.h"

namespace ghostline {

namespace tuning_fields {

template <class Owner>
constexpr auto rate(double Owner::*member, std::string_view key, std::string_view help,
                    double min = 0) {
    return field(member, key, help).in(Unit::acceleration).range(min, 100'000);
}

} // namespace tuning_fields

struct ClassicRunTuning {
    double speed = 140;
    bool instant_start = false;
    double acceleration = 1800;
    bool instant_stop = false;
    double braking = 2400;
    bool instant_air_start = false;
    double air_acceleration = 1100;
    bool instant_air_stop = false;
    double air_braking = 900;

    bool operator==(const ClassicRunTuning&) const = default;
    static constexpr auto fields() {
        using T = ClassicRunTuning;
        using tuning_fields::rate;
        return FieldTable{
            tuning_fields::speed(&T::speed, "speed", "The top speed on foot", 1),
            field(&T::instant_start, "instant_start", "On the ground, top speed comes at once"),
            rate(&T::acceleration, "acceleration", "On the ground, with a direction held", 10)
                .only_if([](const T& run) { return !run.instant_start; }),
            field(&T::instant_stop, "instant_stop", "On the ground, letting go stops at once"),
            rate(&T::braking, "braking", "On the ground, with no direction held", 10)
                .only_if([](const T& run) { return !run.instant_stop; }),
            field(&T::instant_air_start, "instant_air_start",
                  "In the air, top speed comes at once"),
            rate(&T::air_acceleration, "air_acceleration", "In the air, with a direction held")
                .only_if([](const T& run) { return !run.instant_air_start; }),
            field(&T::instant_air_stop, "instant_air_stop", "In the air, letting go stops at once"),
            rate(&T::air_braking, "air_braking", "In the air, with no direction held")
                .only_if([](const T& run) { return !run.instant_air_stop; }),
        };
    }
};

enum class JumpTrigger : std::uint32_t { on_press, while_held };

constexpr auto names_of(JumpTrigger) {
    return names("on_press", "while_held");
}

/// What letting go of the button does to a rise.
enum class JumpRelease : std::uint32_t { nothing, clamp, scale_once, scale_each_tick, add_gravity };

constexpr auto names_of(JumpRelease) {
    return names("nothing", "clamp", "scale_once", "scale_each_tick", "add_gravity");
}

struct ClassicJumpTuning {
    double speed = 300;
    JumpTrigger trigger = JumpTrigger::on_press;
    JumpRelease release = JumpRelease::scale_once;
    double release_speed = 120;
    double release_scale = 0.5;
    double release_gravity = 1500;
    bool endless_coyote = false;
    int coyote_time = 6;
    int buffer = 6;
    bool adds_speed = false;

    bool operator==(const ClassicJumpTuning&) const = default;
    static constexpr auto fields() {
        using T = ClassicJumpTuning;
        using tuning_fields::timer;
        return FieldTable{
            tuning_fields::speed(&T::speed, "speed", "Upwards, as the jump starts", 1),
            field(&T::trigger, "trigger", "Whether a held button jumps again on landing"),
            field(&T::release, "release", "What letting go of the button does to a rise"),
            tuning_fields::speed(&T::release_speed, "release_speed",
                                 "Letting go slows the rise to this")
                .only_if([](const T& jump) { return jump.release == JumpRelease::clamp; }),
            tuning_fields::share(&T::release_scale, "release_scale",
                                 "The share of upward speed that is kept")
                .only_if([](const T& jump) {
                    return jump.release == JumpRelease::scale_once ||
                           jump.release == JumpRelease::scale_each_tick;
                }),
            tuning_fields::rate(&T::release_gravity, "release_gravity",
                                "Added to gravity while rising with the button up")
                .only_if([](const T& jump) { return jump.release == JumpRelease::add_gravity; }),
            field(&T::endless_coyote, "endless_coyote",
                  "The first jump still works at any time after a ledge"),
            timer(&T::coyote_time, "coyote_time", "How long a jump still works after a ledge")
                .only_if([](const T& jump) { return !jump.endless_coyote; }),
            timer(&T::buffer, "buffer", "How long before landing a jump may be pressed"),
            field(&T::adds_speed, "adds_speed",
                  "A jump adds to vertical speed instead of replacing it, so a late one is lower"),
        };
    }
};

enum class GravityOrder : std::uint32_t { before_jump, after_jump };

constexpr auto names_of(GravityOrder) {
    return names("before_jump", "after_jump");
}

struct GravityTuning {
    double rising = 900;
    double falling = 1400;
    double fall_speed = 420;
    GravityOrder order = GravityOrder::before_jump;
    bool acts_on_floor = false;

    bool operator==(const GravityTuning&) const = default;
    static constexpr auto fields() {
        using T = GravityTuning;
        using namespace tuning_fields;
        return FieldTable{
            rate(&T::rising, "rising", "On the way up", 10),
            rate(&T::falling, "falling", "On the way down", 10),
            speed(&T::fall_speed, "fall_speed", "The fastest fall", 1),
            field(&T::order, "order", "Where gravity comes within a tick"),
            field(&T::acts_on_floor, "acts_on_floor", "It pulls while the hero stands, too"),
        };
    }
};

struct AirJumpTuning {
    int count = 1;
    double speed = 270;
    double boost = 1;

    bool operator==(const AirJumpTuning&) const = default;
    static constexpr auto fields() {
        using T = AirJumpTuning;
        return FieldTable{
            field(&T::count, "count", "How many the double jump gives in one flight").range(1, 15),
            tuning_fields::speed(&T::speed, "speed", "Upwards, as each one starts", 1),
            tuning_fields::share(&T::boost, "boost", "Each multiplies speed across by this", 4),
        };
    }
};

struct WallJumpTuning {
    double speed = 280;
    double push = 160;
    int grace = 6;
    int lock = 10;
    bool slides = true;
    double slide_speed = 80;

    bool operator==(const WallJumpTuning&) const = default;
    static constexpr auto fields() {
        using T = WallJumpTuning;
        using tuning_fields::timer;
        return FieldTable{
            tuning_fields::speed(&T::speed, "speed", "Upwards", 1),
            tuning_fields::speed(&T::push, "push", "Away from the wall"),
            timer(&T::grace, "grace", "How long it still works after leaving the wall"),
            timer(&T::lock, "lock", "How long it cannot be steered"),
            field(&T::slides, "slides", "Pressing towards a wall slows a fall"),
            tuning_fields::speed(&T::slide_speed, "slide_speed", "The fastest slide down a wall", 1)
                .only_if([](const T& wall) { return wall.slides; }),
        };
    }
};

struct ClassicDashTuning {
    double speed = 330;
    int time = 10;
    double end_speed = 160;
    int recharge = 10;

    bool operator==(const ClassicDashTuning&) const = default;
    static constexpr auto fields() {
        using T = ClassicDashTuning;
        using tuning_fields::timer;
        return FieldTable{
            tuning_fields::speed(&T::speed, "speed", "The same in all eight directions", 1),
            timer(&T::time, "time", "How long it lasts, with no gravity", 1),
            tuning_fields::speed(&T::end_speed, "end_speed", "What is left of it afterwards"),
            timer(&T::recharge, "recharge", "The wait from the end of a dash to the next"),
        };
    }
};

struct ClimbTuning {
    double up_speed = 50;
    double down_speed = 80;
    int stamina = 180;
    int jump_cost = 60;

    bool operator==(const ClimbTuning&) const = default;
    static constexpr auto fields() {
        using T = ClimbTuning;
        using namespace tuning_fields;
        return FieldTable{
            speed(&T::up_speed, "up_speed", "How fast the hero climbs up a wall", 1),
            speed(&T::down_speed, "down_speed", "How fast the hero climbs down", 1),
            timer(&T::stamina, "stamina", "How long the hero can hold on").range(1, 3600),
            timer(&T::jump_cost, "jump_cost", "The stamina that a jump straight up the wall takes")
                .range(1, 3600),
        };
    }
};

/// The game's own ticks a second. It makes one to four of them in each of ours.
enum class TickRate : std::uint32_t { hz_60, hz_120, hz_180, hz_240 };

constexpr auto names_of(TickRate) {
    return names("60", "120", "180", "240");
}

constexpr int steps_per_tick(TickRate rate) {
    return static_cast<int>(rate) + 1;
}

enum class BodyForm : std::uint32_t { box, circle, capsule };

constexpr auto names_of(BodyForm) {
    return names("box", "circle", "capsule");
}

/// What a hero who leaves a moving platform keeps of its velocity.
enum class PlatformSpeed : std::uint32_t { add, add_unless_down, ignore };

constexpr auto names_of(PlatformSpeed) {
    return names("add", "add_unless_down", "ignore");
}

struct PhysicsTuning {
    BodyForm shape = BodyForm::box;
    double extra_width = 0;
    double extra_height = 0;
    double floor_angle = 45;
    bool constant_speed = true;
    double snap_length = 4;
    double safe_margin = 0.08;
    double one_way_margin = 1;
    PlatformSpeed platform_speed = PlatformSpeed::add;
    TickRate tick_rate = TickRate::hz_60;
    double clearance = 0;

    bool operator==(const PhysicsTuning&) const = default;
    static constexpr auto fields() {
        using T = PhysicsTuning;
        return FieldTable{
            field(&T::shape, "shape",
                  "What meets terrain. A circle is as high as the body is wide"),
            field(&T::extra_width, "extra_width", "A fraction of a pixel, added to the body's")
                .in(Unit::pixels)
                .range(0, 1),
            field(&T::extra_height, "extra_height", "A fraction of a pixel, added to the body's")
                .in(Unit::pixels)
                .range(0, 1),
            field(&T::floor_angle, "floor_angle", "The steepest floor")
                .in(Unit::degrees)
                .range(0, 75),
            field(&T::constant_speed, "constant_speed",
                  "Speed along a slope is the same uphill and down"),
            field(&T::snap_length, "snap_length", "A floor that drops this far in a tick is kept")
                .in(Unit::pixels)
                .range(0, 64),
            field(&T::safe_margin, "safe_margin", "Terrain this near is touched")
                .in(Unit::pixels)
                .range(0.01, 0.12),
            field(&T::one_way_margin, "one_way_margin",
                  "Feet this far into a one-way floor are lifted on to it")
                .in(Unit::pixels)
                .range(0, 32),
            field(&T::platform_speed, "platform_speed",
                  "What becomes of a moving platform's velocity when the hero leaves it"),
            field(&T::tick_rate, "tick_rate", "How many times a second the hero moves"),
            field(&T::clearance, "clearance",
                  "Routes keep this far from corners and hazards where they can, as a learned hero "
                  "is not exact")
                .in(Unit::pixels)
                .range(0, 16),
        };
    }
};

struct ClassicTuning {
    ClassicRunTuning classic_run;
    ClassicJumpTuning classic_jump;
    GravityTuning gravity;
    AirJumpTuning air_jump;
    WallJumpTuning wall_jump;
    ClassicDashTuning classic_dash;
    ClimbTuning climb;
    PhysicsTuning physics;

    bool operator==(const ClassicTuning&) const = default;
    static constexpr auto fields() {
        using T = ClassicTuning;
        return FieldTable{field(&T::classic_run, "classic_run"),
                          field(&T::classic_jump, "classic_jump"),
                          field(&T::gravity, "gravity"),
                          field(&T::air_jump, "air_jump"),
                          field(&T::wall_jump, "wall_jump"),
                          field(&T::classic_dash, "classic_dash"),
                          field(&T::climb, "climb"),
                          field(&T::physics, "physics")};
    }
};

inline MovesetInfo classic_info() {
    return {.usual = {Ability::jump},
            .optional = {Ability::double_jump, Ability::wall_jump, Ability::dash, Ability::climb,
                         Ability::drop_through, Ability::stomp},
            .always_uses_up_and_down = true,
            .tuning_groups = {"classic_run", "classic_jump", "gravity", "air_jump", "wall_jump",
                              "classic_dash", "climb", "physics"},
            .tuning_orders = {{"classic_dash.end_speed", "classic_dash.speed"},
                              {"climb.jump_cost", "climb.stamina"}},
            .jump_values = {"classic_jump.speed"}};
}

} // namespace ghostline
