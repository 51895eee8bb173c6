// The tuning in the simulation's own numbers.
#pragma once

#include "model/tuning.h"
#include "stage/fixed.h"

namespace ghostline {

struct BodyShape {
    Length half_width = 0;
    Length height = 0;
    Length low_height = 0;
    Length corner_nudge = 0;
};

/// Timers are in ticks. model/tuning.h says what each value means.
struct DashSlidePhysics {
    Speed run_speed = 0;
    Speed acceleration = 0;
    Share coasting = 0;
    Speed speed_cap = 0;

    Speed jump_speed = 0;
    Speed rise_gravity = 0;
    Speed fall_gravity = 0;
    Speed fall_speed = 0;
    Share jump_cut = 0;
    int coyote_time = 0;
    int jump_buffer = 0;

    Speed dash_start_speed = 0;
    Speed dash_end_speed = 0;
    Share dash_decay = 0;
    int dash_buffer = 0;

    Speed slide_speed = 0;
    int short_slide_time = 0;
    int long_slide_time = 0;
    int braking_time = 0;
    Share braking = 0;
    int slide_coyote_time = 0;
    Speed floor_boost = 0;
    Speed coyote_boost = 0;
};

struct DodgeRollPhysics {
    Speed run_speed = 0;
    /// The share of the way to the target speed that one tick covers.
    Share ground_easing = 0;
    Share air_easing = 0;

    Speed jump_speed = 0;
    /// While the jump is held and the hero rises.
    Speed held_gravity = 0;
    Speed fall_gravity = 0;
    Speed fall_speed = 0;
    int coyote_time = 0;
    int jump_buffer = 0;

    Speed roll_speed = 0;
    Speed roll_gravity = 0;
    int roll_time = 0;
    int safe_time = 0;
    int recharge = 0;
};

struct TwoButtonPhysics {
    Speed walk_speed = 0;
    Speed acceleration = 0;

    Speed small_jump_speed = 0;
    Speed large_jump_speed = 0;
    int charge_time = 0;
    Speed gravity = 0;
    Speed fall_speed = 0;
    int coyote_time = 0;
    int jump_buffer = 0;

    int double_tap = 0;
    Speed run_speed = 0;
    Speed dash_jump_speed = 0;
    Speed dash_jump_launch = 0;
    Speed spin_boost = 0;
    Speed slam_speed = 0;
    Speed bounce_speed = 0;
};

struct WallPhysics {
    Speed slide_speed = 0;
    Speed cling_speed = 0;
    int cling_time = 0;
    Speed jump_push = 0;
    int jump_lock = 0;
    int grace = 0;
};

struct FlyPhysics {
    Speed speed = 0;
    Speed slow_speed = 0;
};

struct Physics {
    BodyShape shape;
    Moveset moveset = Moveset::dash_slide;
    /// Those of the other movesets are left at zero.
    DashSlidePhysics dash_slide;
    DodgeRollPhysics dodge_roll;
    TwoButtonPhysics two_button;
    WallPhysics wall;
    FlyPhysics fly;
};

Physics compile_physics(const Tuning& tuning, Moveset moveset);

/// No hero moves faster than this along either axis by its own means, with any upgrades.
Speed top_speed(const Physics& physics);

std::uint64_t hash_physics(const Physics& physics);

} // namespace ghostline
