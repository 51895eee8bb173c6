#include "movesets/dodge_roll/dodge_roll.h"

namespace ghostline {
namespace {

using RollTick = MovesetTick<DodgeRoll>;

bool is_rolling(const RollTick& tick) {
    return tick.moves.mode == DodgeRoll::Mode::rolling;
}

// Gravity and footing

/// An upgrade raises the held jump, and leaves the tap as it is.
Speed held_gravity(const RollTick& tick) {
    const DodgeRollPhysics& physics = tick.physics;
    if (tick.hero.extra_jump_height == 0) {
        return physics.held_gravity;
    }
    return gravity_to_reach(rise_from(physics.jump_speed, physics.held_gravity) +
                                to_length(tick.hero.extra_jump_height),
                            physics.jump_speed);
}

Speed gravity_felt(const RollTick& tick) {
    if (is_rolling(tick)) {
        return tick.physics.roll_gravity;
    }
    const bool is_lifted =
        tick.held.has(Button::jump) && tick.body.velocity.y < 0 && !tick.body.is_thrown;
    return is_lifted ? held_gravity(tick) : tick.physics.fall_gravity;
}

void stand_or_fall(RollTick& tick) {
    DodgeRoll& moves = tick.moves;
    if (tick.body.on_floor) {
        moves.coyote = lasting(tick.physics.coyote_time);
        moves.wall_grace = 0;
        moves.steering_lock = 0;
        moves.needs_footing = false;
    } else if (!moves.wall_sliding) {
        tick.body.velocity.y =
            std::min(tick.body.velocity.y + gravity_felt(tick), tick.physics.fall_speed);
    }
    if (!is_rolling(tick) && cling_to_wall(tick)) {
        moves.needs_footing = false;
    }
}

// Rolling

/// From any state, as long as it is charged.
void consider_roll(RollTick& tick) {
    DodgeRoll& moves = tick.moves;
    if (!tick.pressed.has(Button::dash) || is_rolling(tick) || moves.recharge > 0 ||
        moves.needs_footing) {
        return;
    }
    moves = {.mode = DodgeRoll::Mode::rolling,
             .coyote = moves.coyote,
             .roll_left = static_cast<std::uint8_t>(tick.physics.roll_time),
             .safe_left = lasting(tick.physics.safe_time)};
    face_held_direction(tick);
    tick.body.low = true;
    tick.body.velocity = {tick.hero.facing * tick.physics.roll_speed, 0};
    report(tick.events, EventKind::roll, tick.hero);
}

void end_roll(RollTick& tick) {
    DodgeRoll& moves = tick.moves;
    moves.mode = DodgeRoll::Mode::normal;
    moves.roll_left = 0;
    moves.safe_left = 0;
    moves.recharge = lasting(tick.physics.recharge);
    moves.needs_footing = true;
    tick.body.low = false;
}

/// Under a ceiling a roll cannot end. It can then be steered, or a dead end would be a trap.
void roll_on(RollTick& tick) {
    if (tick.moves.roll_left == 0) {
        face_held_direction(tick);
    }
    tick.body.velocity.x = tick.hero.facing * tick.physics.roll_speed;
    move(tick.body, tick.obstacles);
    count_down(tick.moves.roll_left);
    if (tick.moves.roll_left == 0 && has_headroom(tick.body, tick.obstacles)) {
        end_roll(tick);
    }
}

// Jumping

void launch(RollTick& tick, EventKind kind) {
    tick.body.velocity.y = -tick.physics.jump_speed;
    tick.body.on_floor = false;
    tick.body.is_thrown = false;
    tick.moves.coyote = 0;
    tick.moves.jump_buffer = 0;
    tick.moves.wall_grace = 0;
    report(tick.events, kind, tick.hero);
}

/// A jump cancels a roll, in the air too, and keeps its speed.
void try_jump(RollTick& tick) {
    const bool jumps = tick.hero.abilities.has(Ability::jump);
    if (is_rolling(tick)) {
        if (jumps && has_headroom(tick.body, tick.obstacles)) {
            end_roll(tick);
            launch(tick, EventKind::roll_jump);
        }
    } else if (tick.moves.wall_grace > 0) {
        push_off_wall(tick);
        launch(tick, EventKind::wall_jump);
    } else if (jumps && tick.moves.coyote > 0) {
        launch(tick, EventKind::jump);
    } else if (tick.pressed.has(Button::jump) && !tick.body.on_floor &&
               can_double_jump(tick.hero)) {
        tick.hero.has_double_jumped = true;
        launch(tick, EventKind::double_jump);
    }
}

// Running

void ease_towards_held(RollTick& tick) {
    const DodgeRollPhysics& physics = tick.physics;
    const Speed target = tick.direction * physics.run_speed;
    const Share easing = tick.body.on_floor ? physics.ground_easing : physics.air_easing;
    Speed gap = scaled(tick.body.velocity.x - target, fixed_one - easing);
    settle(gap);
    tick.body.velocity.x = target + gap;
}

void run(RollTick& tick) {
    if (tick.moves.steering_lock == 0) {
        ease_towards_held(tick);
    }
    face_held_direction(tick);
    move(tick.body, tick.obstacles);
}

void run_timers(DodgeRoll& moves) {
    count_down(moves.coyote);
    count_down(moves.jump_buffer);
    count_down(moves.safe_left);
    count_down(moves.recharge);
    run_wall_timers(moves);
}

} // namespace

/// Held gravity is scaled by the minimum over the maximum, less the half tick that a launch gains.
DodgeRollPhysics DodgeRollPhysics::from(const MovementTuning& tuning) {
    const HeldJumpTuning& jump = tuning.held_jump;
    const auto easing_for = [](double seconds) {
        return to_share(1 / (1 + seconds * ticks_per_second));
    };
    const Speed gravity = to_acceleration(jump.gravity);
    const Speed jump_speed = launch_speed(to_share(jump.min_height), gravity);
    return {
        .run_speed = to_speed(tuning.momentum.speed),
        .ground_easing = easing_for(tuning.momentum.ground_time),
        .air_easing = easing_for(tuning.momentum.air_time),
        .jump_speed = jump_speed,
        .held_gravity = gravity_to_reach(to_share(jump.max_height), jump_speed),
        .fall_gravity = gravity,
        .fall_speed = to_speed(jump.fall_speed),
        .coyote_time = jump.coyote_time,
        .jump_buffer = jump.buffer,
        .roll_speed = to_speed(tuning.roll.speed),
        .roll_gravity = to_acceleration(jump.gravity * tuning.roll.gravity),
        .roll_time = tuning.roll.time,
        .safe_time = tuning.roll.safe_time,
        .recharge = tuning.roll.recharge,
        .corner_nudge = jump.corner_nudge,
        .wall = compile_wall(tuning.wall),
    };
}

Speed top_speed(const DodgeRollPhysics& physics) {
    return std::max({physics.run_speed, physics.jump_speed, physics.fall_speed, physics.roll_speed,
                     top_speed(physics.wall)});
}

DodgeRollPhysics adapted(DodgeRollPhysics physics, const Medium& medium) {
    medium.weigh(physics.held_gravity, physics.fall_gravity, physics.roll_gravity);
    medium.slow(physics.run_speed, physics.roll_speed, physics.wall.jump_push);
    medium.loosen(physics.ground_easing);
    physics.fall_speed = medium.sink_speed.value_or(physics.fall_speed);
    physics.jump_speed = medium.stroke_speed.value_or(physics.jump_speed);
    physics.held_gravity = medium.stroke_speed ? physics.fall_gravity : physics.held_gravity;
    return physics;
}

Speed thrown_gravity(const DodgeRollPhysics& physics) {
    return physics.fall_gravity;
}

void give_footing(DodgeRoll& moves, const DodgeRollPhysics& physics) {
    moves.coyote = lasting(physics.coyote_time);
    moves.needs_footing = false;
}

bool restore_air_moves(DodgeRoll& moves, const Character&) {
    moves.recharge = moves.needs_footing ? 0 : moves.recharge;
    return std::exchange(moves.needs_footing, false);
}

void advance(DodgeRoll& moves, Character& hero, const DodgeRollPhysics& physics, Input input,
             const Obstacles& obstacles, Events* events) {
    RollTick tick = begin_tick(moves, hero, physics, input, obstacles, events);
    stand_or_fall(tick);
    consider_roll(tick);
    if (tick.pressed.has(Button::jump)) {
        moves.jump_buffer = lasting(tick.physics.jump_buffer);
    }
    if (moves.jump_buffer > 0) {
        try_jump(tick);
    }
    switch (moves.mode) {
    case DodgeRoll::Mode::normal:
        run(tick);
        break;
    case DodgeRoll::Mode::rolling:
        roll_on(tick);
        break;
    }
    run_timers(moves);
}

Appearance appearance_of(const DodgeRoll& moves, const Character& hero,
                         const DodgeRollPhysics& physics) {
    const Body& body = hero.body;
    const Speed speed = std::abs(body.velocity.x);
    const Speed run_speed = physics.run_speed;
    if (moves.mode == DodgeRoll::Mode::rolling) {
        return {Pose::roll, hero.facing};
    }
    if (moves.wall_sliding) {
        return {Pose::wall_slide, hero.facing};
    }
    if (!body.on_floor) {
        const bool boosted = moves.needs_footing && speed > run_speed + run_speed / 4;
        if (boosted && body.velocity.y < 0) {
            return {Pose::leap, hero.facing, true};
        }
        return {body.velocity.y < 0 ? Pose::jump : Pose::fall, hero.facing, boosted};
    }
    if (direction_of(hero.held) == 0) {
        return {Pose::idle, hero.facing};
    }
    return {speed >= run_speed - run_speed / 8 ? Pose::run : Pose::walk, hero.facing};
}

} // namespace ghostline
