#include "stage/physics.h"

#include "base/hash.h"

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
        .wall_slide_speed = to_speed(tuning.wall.slide_speed),
        .cling_speed = to_speed(tuning.wall.cling_speed),
        .cling_time = tuning.wall.cling_time,
        .wall_push = to_speed(tuning.wall.jump_push),
        .wall_lock = tuning.wall.jump_lock,
        .wall_grace = tuning.wall.grace,
    };
}

} // namespace

Physics compile_physics(const Tuning& tuning) {
    const BodyTuning& body = tuning.body;
    const BodyShape shape{
        .half_width = to_length(body.width) / 2,
        .height = to_length(body.height),
        .low_height = to_length(std::min(body.low_height, body.height)),
        .corner_nudge = to_length(tuning.jump.corner_nudge),
    };
    return {shape, compile_dash_slide(tuning)};
}

Speed top_speed(const Physics& physics) {
    const DashSlidePhysics& moves = physics.dash_slide;
    return std::max({moves.run_speed, moves.speed_cap, moves.jump_speed, moves.fall_speed,
                     moves.dash_start_speed, moves.slide_speed, moves.wall_push,
                     moves.wall_slide_speed, moves.cling_speed});
}

std::uint64_t hash_physics(const Physics& physics) {
    const BodyShape& shape = physics.shape;
    std::uint64_t hash =
        hash_of(shape.half_width, shape.height, shape.low_height, shape.corner_nudge);
    using Words = std::array<std::int32_t, sizeof(DashSlidePhysics) / sizeof(std::int32_t)>;
    for (const std::int32_t word : std::bit_cast<Words>(physics.dash_slide)) {
        hash = hash_of(hash, word);
    }
    return hash;
}

} // namespace ghostline
