// The classic moveset's tuning in the simulation's numbers.
#include "geometry/bearing.h"
#include "movesets/classic/classic.h"

namespace ghostline {
namespace {

using ClassicRule = ClassicPhysics::Rule;

constexpr Speed fastest_classic = to_speed(6000);

/// A floor may be a hundredth of a radian steeper than its limit, as in Godot.
Share cosine_of_steepest(double degrees) {
    constexpr double allowance = 0.573;
    return turned(rightwards, static_cast<Turn>(to_turns(degrees + allowance))).x;
}

Flags<ClassicRule> rules_of(const ClassicTuning& tuning) {
    Flags<ClassicRule> rules;
    rules.set(ClassicRule::jumps_while_held,
              tuning.classic_jump.trigger == JumpTrigger::while_held);
    rules.set(ClassicRule::endless_coyote, tuning.classic_jump.endless_coyote);
    rules.set(ClassicRule::jump_adds_speed, tuning.classic_jump.adds_speed);
    rules.set(ClassicRule::gravity_after_jump, tuning.gravity.order == GravityOrder::after_jump);
    rules.set(ClassicRule::gravity_on_floor, tuning.gravity.acts_on_floor);
    rules.set(ClassicRule::constant_speed, tuning.physics.constant_speed);
    return rules;
}

/// Plays a wall jump that is steered straight back.
bool comes_back_higher(const ClassicPhysics& physics) {
    Velocity velocity{physics.wall_push, -physics.wall_jump_speed};
    Position place;
    for (int step = 0; place.y <= 0; ++step) {
        if (step > physics.wall_lock * physics.steps) {
            velocity.x = std::max(velocity.x - physics.in_air.acceleration, -physics.run_speed);
        }
        place += widened(velocity);
        if (place.x <= 0) {
            return place.y < 0;
        }
        velocity.y += velocity.y < 0 ? physics.rise_gravity : physics.fall_gravity;
    }
    return false;
}

Speed most_across_of(const ClassicPhysics& physics) {
    Speed most = std::max({physics.run_speed, physics.wall_push, physics.dash_speed});
    for (int jump = 0; jump < physics.air_jumps; ++jump) {
        most = std::clamp(scaled(most, physics.air_jump_boost), most, +fastest_classic);
    }
    return most;
}

Speed most_upwards_of(const ClassicPhysics& physics) {
    constexpr int highest_upgrade = 255;
    const Speed first = std::max(
        {physics.jump_speed, physics.wall_jump_speed, physics.air_jump_speed, physics.dash_speed});
    const int added = physics.rules.has(ClassicRule::jump_adds_speed) ? physics.air_jumps : 0;
    return raised(std::min(first + added * physics.air_jump_speed, +fastest_classic),
                  thrown_gravity(physics), highest_upgrade);
}

} // namespace

ClassicPhysics ClassicPhysics::from(const MovementTuning& tuning) {
    const ClassicRunTuning& run = tuning.classic_run;
    const ClassicJumpTuning& jump = tuning.classic_jump;
    const WallJumpTuning& wall = tuning.wall_jump;
    const ClassicDashTuning& dash = tuning.classic_dash;
    const int steps = steps_per_tick(tuning.physics.tick_rate);
    const auto rate = [&](double each, bool is_instant = false) {
        return is_instant ? instant : to_acceleration(each / steps);
    };
    ClassicPhysics physics{
        .rules = rules_of(tuning),
        .steps = steps,
        .run_speed = to_speed(run.speed),
        .on_ground = {rate(run.acceleration, run.instant_start),
                      rate(run.braking, run.instant_stop)},
        .in_air = {rate(run.air_acceleration, run.instant_air_start),
                   rate(run.air_braking, run.instant_air_stop)},
        .jump_speed = to_speed(jump.speed),
        .release = jump.release,
        .release_speed = to_speed(jump.release_speed),
        .release_scale = to_share(jump.release_scale),
        .release_gravity = rate(jump.release_gravity),
        .coyote_time = jump.coyote_time,
        .jump_buffer = jump.buffer,
        .rise_gravity = rate(tuning.gravity.rising),
        .fall_gravity = rate(tuning.gravity.falling),
        .fall_speed = to_speed(tuning.gravity.fall_speed),
        .air_jumps = tuning.air_jump.count,
        .air_jump_speed = to_speed(tuning.air_jump.speed),
        .air_jump_boost = to_share(tuning.air_jump.boost),
        .wall_jump_speed = to_speed(wall.speed),
        .wall_push = to_speed(wall.push),
        .wall_grace = wall.grace,
        .wall_lock = wall.lock,
        .wall_slide_speed = wall.slides ? to_speed(wall.slide_speed) : 0,
        .dash_speed = to_speed(dash.speed),
        .dash_kept = to_share(std::min(dash.end_speed / dash.speed, 1.0)),
        .dash_time = dash.time,
        .dash_recharge = dash.recharge,
        .climb_up_speed = to_speed(tuning.climb.up_speed),
        .climb_down_speed = to_speed(tuning.climb.down_speed),
        .vault_speed =
            launch_speed(to_length(tuning.body.width) / 2, to_acceleration(tuning.gravity.rising)),
        .stamina = tuning.climb.stamina,
        .climb_jump_cost = tuning.climb.jump_cost,
        .form = tuning.physics.shape,
        .floor_cosine = cosine_of_steepest(tuning.physics.floor_angle),
        .extra_half_width = to_share(tuning.physics.extra_width / 2),
        .extra_half_height = to_share(tuning.physics.extra_height / 2),
        .safe_margin = to_share(tuning.physics.safe_margin),
        .snap_length = to_share(tuning.physics.snap_length),
        .one_way_margin = to_share(tuning.physics.one_way_margin),
        .platform_speed = tuning.physics.platform_speed,
    };
    physics.most_across = most_across_of(physics);
    physics.most_upwards = most_upwards_of(physics);
    physics.rules.set(Rule::climbs_one_wall, comes_back_higher(physics));
    return physics;
}

BodyShape reshaped(const BodyShape& box, const ClassicPhysics& physics) {
    BodyShape shape = box;
    shape.half_width += physics.extra_half_width;
    shape.height = physics.form == BodyForm::circle
                       ? 2 * shape.half_width
                       : box.height + 2 * Length{physics.extra_half_height};
    shape.low_height = shape.height;
    shape.sliding = {
        .radius = physics.form == BodyForm::box ? 0 : std::min(shape.half_width, shape.height / 2),
        .safe_margin = physics.safe_margin,
        .floor_cosine = physics.floor_cosine,
        .snap_length = physics.snap_length,
        .one_way_margin = physics.one_way_margin,
        .has_constant_speed = physics.rules.has(ClassicRule::constant_speed) ? 1 : 0,
    };
    return shape;
}

/// A corner can turn a move along both axes into one along either, and a snap or a lift adds to it.
Speed top_speed(const ClassicPhysics& physics) {
    const Speed upright = std::max({physics.most_upwards, physics.fall_speed, physics.vault_speed,
                                    physics.climb_up_speed, physics.climb_down_speed});
    return physics.most_across + upright +
           physics.steps * (physics.snap_length + physics.one_way_margin + 3 * fixed_one);
}

ClassicPhysics adapted(ClassicPhysics physics, const Medium& medium) {
    if (medium.grip != fixed_one) {
        // A share of no time at all would be none, so an instant change counts as one of 4 ticks.
        for (Speed* rate : {&physics.on_ground.acceleration, &physics.on_ground.braking}) {
            *rate =
                *rate == ClassicPhysics::instant ? physics.run_speed / (4 * physics.steps) : *rate;
            medium.loosen(*rate);
        }
    }
    medium.weigh(physics.rise_gravity, physics.fall_gravity);
    medium.slow(physics.run_speed, physics.dash_speed, physics.wall_push);
    if (medium.sink_speed) {
        physics.fall_speed = *medium.sink_speed;
        physics.rules =
            physics.rules.without({ClassicRule::jumps_while_held, ClassicRule::jump_adds_speed});
    }
    if (medium.stroke_speed) {
        physics.jump_speed = physics.air_jump_speed = *medium.stroke_speed;
        physics.wall_jump_speed = *medium.stroke_speed;
        physics.release = JumpRelease::nothing;
    }
    return physics;
}

Speed thrown_gravity(const ClassicPhysics& physics) {
    return physics.rise_gravity * physics.steps;
}

} // namespace ghostline
