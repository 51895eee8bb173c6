#include "stage/physics.h"

#include "base/hash.h"
#include "model/limits.h"
#include "stage/ballistics.h"

#include <bit>

namespace ghostline {
namespace {

DashSlidePhysics compile_dash_slide(const Tuning& tuning) {
    const JumpTuning& jump = tuning.jump;
    const auto gravity_for = [&](double seconds) {
        return to_acceleration(2 * jump.height / (seconds * seconds));
    };
    return {
        .run_speed = to_speed(tuning.run.speed),
        .acceleration = to_acceleration(tuning.run.acceleration),
        .coasting = to_share(tuning.run.coasting),
        .speed_cap = to_speed(tuning.run.speed_cap),
        .jump_speed = to_speed(2 * jump.height / jump.time_up),
        .rise_gravity = gravity_for(jump.time_up),
        .fall_gravity = gravity_for(jump.time_down),
        .fall_speed = to_speed(jump.fall_speed),
        .jump_cut = to_share(jump.cut),
        .coyote_time = jump.coyote_time,
        .jump_buffer = jump.buffer,
        .dash_start_speed = to_speed(tuning.dash.start_speed),
        .dash_end_speed = to_speed(tuning.dash.end_speed),
        .dash_decay = to_share(tuning.dash.decay),
        .dash_buffer = tuning.dash.buffer,
        .slide_speed = to_speed(tuning.slide.speed),
        .short_slide_time = tuning.slide.short_time,
        .long_slide_time = tuning.slide.long_time,
        .braking_time = tuning.slide.braking_time,
        .braking = to_share(tuning.slide.braking),
        .slide_coyote_time = tuning.slide.coyote_time,
        .floor_boost = to_speed(tuning.slide.floor_boost),
        .coyote_boost = to_speed(tuning.slide.coyote_boost),
    };
}

Length to_height(double pixels) {
    return to_share(pixels);
}

/// Held gravity is scaled by the minimum over the maximum, less the half tick that a launch gains.
DodgeRollPhysics compile_dodge_roll(const Tuning& tuning) {
    const HeldJumpTuning& jump = tuning.held_jump;
    const auto easing_for = [](double seconds) {
        return to_share(1 / (1 + seconds * ticks_per_second));
    };
    const Speed gravity = to_acceleration(jump.gravity);
    const Speed jump_speed = launch_speed(to_height(jump.min_height), gravity);
    return {
        .run_speed = to_speed(tuning.momentum.speed),
        .ground_easing = easing_for(tuning.momentum.ground_time),
        .air_easing = easing_for(tuning.momentum.air_time),
        .jump_speed = jump_speed,
        .held_gravity = gravity_to_reach(to_height(jump.max_height), jump_speed),
        .fall_gravity = gravity,
        .fall_speed = to_speed(jump.fall_speed),
        .coyote_time = jump.coyote_time,
        .jump_buffer = jump.buffer,
        .roll_speed = to_speed(tuning.roll.speed),
        .roll_gravity = to_acceleration(jump.gravity * tuning.roll.gravity),
        .roll_time = tuning.roll.time,
        .safe_time = tuning.roll.safe_time,
        .recharge = tuning.roll.recharge,
    };
}

TwoButtonPhysics compile_two_button(const Tuning& tuning) {
    const ChargedJumpTuning& jump = tuning.charged_jump;
    const StuntsTuning& stunts = tuning.stunts;
    const Speed gravity = to_acceleration(jump.gravity);
    const auto speed_for = [&](double height) { return launch_speed(to_height(height), gravity); };
    return {
        .walk_speed = to_speed(tuning.walk.speed),
        .acceleration = to_acceleration(tuning.walk.acceleration),
        .small_jump_speed = speed_for(jump.small_height),
        .large_jump_speed = speed_for(jump.large_height),
        .charge_time = rounded(jump.charge_time * ticks_per_second),
        .gravity = gravity,
        .fall_speed = to_speed(jump.fall_speed),
        .coyote_time = jump.coyote_time,
        .jump_buffer = jump.buffer,
        .double_tap = stunts.double_tap,
        .run_speed = to_speed(stunts.run_speed),
        .dash_jump_speed = to_speed(stunts.dash_jump_speed),
        .dash_jump_launch = speed_for(stunts.dash_jump_height),
        .spin_boost = to_speed(stunts.spin_boost),
        .slam_speed = to_speed(stunts.slam_speed),
        .bounce_speed = speed_for(stunts.bounce_height),
    };
}

WallPhysics compile_wall(const WallTuning& wall) {
    return {
        .slide_speed = to_speed(wall.slide_speed),
        .cling_speed = to_speed(wall.cling_speed),
        .cling_time = wall.cling_time,
        .jump_push = to_speed(wall.jump_push),
        .jump_lock = wall.jump_lock,
        .grace = wall.grace,
    };
}

template <class Group>
std::uint64_t hash_words(std::uint64_t hash, const Group& group) {
    using Words = std::array<std::int32_t, sizeof(Group) / sizeof(std::int32_t)>;
    for (const std::int32_t word : std::bit_cast<Words>(group)) {
        hash = hash_of(hash, word);
    }
    return hash;
}

} // namespace

Physics compile_physics(const Tuning& tuning, Moveset moveset) {
    const BodyTuning& body = tuning.body;
    Physics physics{
        .shape = {.half_width = to_length(body.width) / 2,
                  .height = to_length(body.height),
                  .low_height = to_length(std::min(body.low_height, body.height))},
        .moveset = moveset,
    };
    switch (moveset) {
    case Moveset::dash_slide:
        physics.shape.corner_nudge = to_length(tuning.jump.corner_nudge);
        physics.dash_slide = compile_dash_slide(tuning);
        physics.wall = compile_wall(tuning.wall);
        break;
    case Moveset::dodge_roll:
        physics.shape.corner_nudge = to_length(tuning.held_jump.corner_nudge);
        physics.dodge_roll = compile_dodge_roll(tuning);
        physics.wall = compile_wall(tuning.wall);
        break;
    case Moveset::fly:
        physics.fly = {to_speed(tuning.flight.speed),
                       to_speed(tuning.flight.speed * tuning.flight.slow)};
        break;
    case Moveset::two_button:
        physics.shape.corner_nudge = to_length(tuning.charged_jump.corner_nudge);
        physics.two_button = compile_two_button(tuning);
        break;
    }
    return physics;
}

Speed top_speed(const Physics& physics) {
    const auto& [shape, moveset, dash, roll, two, wall, fly] = physics;
    const int extra = limits::extra_jump_pixels;
    return std::max(
        {dash.run_speed,
         dash.speed_cap,
         raised(dash.jump_speed, dash.rise_gravity, extra),
         dash.fall_speed,
         dash.dash_start_speed,
         dash.slide_speed,
         roll.run_speed,
         roll.jump_speed,
         roll.fall_speed,
         roll.roll_speed,
         std::max({two.walk_speed, two.run_speed, two.dash_jump_speed}) + two.spin_boost,
         raised(std::max(two.small_jump_speed, two.large_jump_speed), two.gravity, extra),
         two.dash_jump_launch,
         two.bounce_speed,
         two.fall_speed,
         two.slam_speed,
         wall.jump_push,
         wall.slide_speed,
         wall.cling_speed,
         fly.speed});
}

std::uint64_t hash_physics(const Physics& physics) {
    const BodyShape& shape = physics.shape;
    std::uint64_t hash = hash_of(shape.half_width, shape.height, shape.low_height,
                                 shape.corner_nudge, physics.moveset);
    hash = hash_words(hash_words(hash, physics.dash_slide), physics.dodge_roll);
    return hash_words(hash_words(hash_words(hash, physics.two_button), physics.wall), physics.fly);
}

} // namespace ghostline
