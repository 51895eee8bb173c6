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

    Speed wall_slide_speed = 0;
    Speed cling_speed = 0;
    int cling_time = 0;
    Speed wall_push = 0;
    int wall_lock = 0;
    int wall_grace = 0;
};

struct Physics {
    BodyShape shape;
    DashSlidePhysics dash_slide;
};

Physics compile_physics(const Tuning& tuning);

/// No hero moves faster than this along either axis by its own means.
Speed top_speed(const Physics& physics);

std::uint64_t hash_physics(const Physics& physics);

} // namespace ghostline
