#include "movement/classic_feel.h"

#include "base/ticks.h"

#include <cmath>

namespace ghostline {
namespace {

/// A jump in whole steps rises as if it took this much longer than the textbook's: a step more if
/// its first is at full speed, and a step less if gravity has already had its share.
double launch_seconds(const ClassicTuning& tuning) {
    const bool is_slowed_at_once =
        tuning.gravity.acts_on_floor &&
        (tuning.gravity.order == GravityOrder::after_jump || tuning.classic_jump.adds_speed);
    return to_seconds(is_slowed_at_once ? -1 : 1) / steps_per_tick(tuning.physics.tick_rate);
}

/// Keeps files and fields free of long fractions.
double to_thousandths(double value) {
    return std::round(value * 1000) / 1000;
}

void multiply_all(double factor, auto&... values) {
    ((values = to_thousandths(values * factor)), ...);
}

ClassicTuning floaty_tuning() {
    return {.classic_run = {.speed = 120,
                            .acceleration = 700,
                            .braking = 700,
                            .air_acceleration = 600,
                            .air_braking = 300},
            .classic_jump = {.speed = 220,
                             .release = JumpRelease::add_gravity,
                             .release_gravity = 700,
                             .coyote_time = 8,
                             .buffer = 8},
            .gravity = {.rising = 400, .falling = 400, .fall_speed = 200},
            .air_jump = {.speed = 200},
            .wall_jump = {.speed = 200}};
}

ClassicTuning heavy_tuning() {
    return {.classic_run = {.speed = 160,
                            .acceleration = 500,
                            .braking = 900,
                            .air_acceleration = 400,
                            .air_braking = 150},
            .classic_jump = {.speed = 410,
                             .release = JumpRelease::clamp,
                             .release_speed = 200,
                             .coyote_time = 4,
                             .buffer = 6},
            .gravity = {.rising = 1700, .falling = 2600, .fall_speed = 700},
            .air_jump = {.speed = 370},
            .wall_jump = {.speed = 380}};
}

} // namespace

Feel feel_of(const ClassicTuning& tuning) {
    const double speed = tuning.classic_jump.speed;
    const double seconds = speed / tuning.gravity.rising;
    return {std::max(speed * (seconds + launch_seconds(tuning)) / 2, 0.0), seconds,
            tuning.classic_run.speed};
}

ClassicTuning with_feel(ClassicTuning tuning, const Feel& feel) {
    ClassicJumpTuning& jump = tuning.classic_jump;
    const double speed = 2 * feel.jump_height / (feel.time_to_top + launch_seconds(tuning));
    multiply_all(speed / feel.time_to_top / tuning.gravity.rising, tuning.gravity.rising,
                 tuning.gravity.falling, jump.release_gravity);
    multiply_all(speed / jump.speed, jump.speed, jump.release_speed, tuning.air_jump.speed,
                 tuning.wall_jump.speed);
    tuning.classic_run.speed = feel.top_speed;
    return tuning;
}

ClassicTuning with_preset(ClassicTuning tuning, FeelPreset preset, double scale) {
    const ClassicTuning chosen = preset == FeelPreset::floaty  ? floaty_tuning()
                                 : preset == FeelPreset::heavy ? heavy_tuning()
                                                               : ClassicTuning{};
    ClassicRunTuning& run = tuning.classic_run = chosen.classic_run;
    ClassicJumpTuning& jump = tuning.classic_jump = chosen.classic_jump;
    GravityTuning& gravity = tuning.gravity = chosen.gravity;
    tuning.air_jump.speed = chosen.air_jump.speed;
    tuning.wall_jump.speed = chosen.wall_jump.speed;
    multiply_all(scale, run.speed, run.acceleration, run.braking, run.air_acceleration,
                 run.air_braking, jump.speed, jump.release_speed, jump.release_gravity,
                 gravity.rising, gravity.falling, gravity.fall_speed, tuning.air_jump.speed,
                 tuning.wall_jump.speed);
    return tuning;
}

} // namespace ghostline
