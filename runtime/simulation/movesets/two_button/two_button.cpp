#include "movesets/two_button/two_button.h"

#include "movesets/tick.h"

namespace ghostline {
namespace {

using ButtonTick = MovesetTick<TwoButton>;
using Pace = TwoButton::Pace;
using Spin = TwoButton::Spin;

/// Nobody presses two buttons on the very same tick.
constexpr int chord_ticks = 4;
/// The charge counts on, so that the route finder can tell a safe one from one only just full.
constexpr int overcharge_ticks = 12;
constexpr int spin_ticks = 16;

bool has(const ButtonTick& tick, Ability ability) {
    return tick.hero.abilities.has(ability);
}

Speed target_speed(const ButtonTick& tick) {
    const TwoButtonPhysics& physics = tick.physics;
    const std::array speeds{physics.walk_speed, physics.run_speed, physics.dash_jump_speed};
    const Speed boost = tick.moves.spin == Spin::boosting ? physics.spin_boost : 0;
    return tick.moves.heading * (speeds[static_cast<std::size_t>(tick.moves.pace)] + boost);
}

Pace pace_on_foot(const TwoButton& moves) {
    return moves.wants_run ? Pace::run : Pace::walk;
}

// Jumping

/// Every flight has its full speed from the start, so its length can be learnt.
void launch(ButtonTick& tick, int heading, Pace pace, Speed speed, EventKind kind) {
    TwoButton& moves = tick.moves;
    moves.mode = TwoButton::Mode::normal;
    moves.heading = static_cast<std::int8_t>(heading);
    moves.pace = pace;
    moves.coyote = 0;
    moves.jump_buffer = 0;
    tick.body.on_floor = false;
    tick.body.velocity = {target_speed(tick), -speed};
    report(tick.events, kind, tick.hero);
}

void jump(ButtonTick& tick, bool is_large, EventKind kind) {
    const TwoButtonPhysics& physics = tick.physics;
    const Speed speed = is_large ? physics.large_jump_speed : physics.small_jump_speed;
    launch(tick, tick.moves.lead != 0 ? tick.moves.lead : tick.hero.facing,
           pace_on_foot(tick.moves), raised(speed, physics.gravity, tick.hero.extra_jump_height),
           kind);
}

bool can_jump(const ButtonTick& tick) {
    return tick.moves.coyote > 0 && has(tick, Ability::jump);
}

/// Letting go of the later button jumps. Letting go of the earlier one alone drops the charge.
void end_charge(ButtonTick& tick) {
    TwoButton& moves = tick.moves;
    moves.mode = TwoButton::Mode::normal;
    if (tick.direction == -moves.lead) {
        return;
    }
    if (can_jump(tick)) {
        jump(tick, moves.is_charged, EventKind::jump);
    } else if (!tick.body.on_floor && can_double_jump(tick.hero)) {
        tick.hero.has_double_jumped = true;
        jump(tick, true, EventKind::double_jump);
    } else {
        moves.jump_buffer = lasting(tick.physics.jump_buffer);
    }
}

// Stunts

bool can_slam(const ButtonTick& tick) {
    return tick.moves.coyote == 0 && has(tick, Ability::slam);
}

void slam(ButtonTick& tick) {
    tick.moves.mode = TwoButton::Mode::slamming;
    tick.moves.heading = 0;
    tick.moves.spin_left = 0;
    tick.body.velocity = {0, tick.physics.slam_speed};
    report(tick.events, EventKind::slam, tick.hero);
}

/// Onwards it stops the fall and adds speed. The other way it is only for show.
void spin(ButtonTick& tick) {
    TwoButton& moves = tick.moves;
    const bool is_onwards = moves.lead == moves.heading;
    moves.spin = is_onwards ? Spin::boosting : Spin::wasted;
    moves.spin_left = lasting(spin_ticks);
    if (is_onwards) {
        tick.body.velocity = {target_speed(tick), std::min(tick.body.velocity.y, 0)};
    }
    report(tick.events, EventKind::air_spin, tick.hero);
}

void double_tap(ButtonTick& tick) {
    TwoButton& moves = tick.moves;
    moves.wants_run = has(tick, Ability::run);
    if (tick.body.on_floor && moves.wants_run) {
        tick.body.velocity.x = moves.lead * tick.physics.run_speed;
        report(tick.events, EventKind::run, tick.hero);
    } else if (!tick.body.on_floor && has(tick, Ability::air_spin) && moves.spin == Spin::unspent &&
               moves.mode == TwoButton::Mode::normal) {
        spin(tick);
    }
}

// The buttons

void press_one(ButtonTick& tick) {
    TwoButton& moves = tick.moves;
    const bool follows_tap = moves.tap_left > 0;
    if (follows_tap) {
        moves.chord_side = moves.tap_side;
        moves.chord_left = lasting(chord_ticks);
    }
    if (follows_tap && moves.tap_side == moves.lead) {
        double_tap(tick);
    }
    moves.tap_side = moves.lead;
    moves.tap_left = lasting(tick.physics.double_tap);
}

void hold_one_or_none(ButtonTick& tick) {
    TwoButton& moves = tick.moves;
    if (moves.mode == TwoButton::Mode::charging) {
        end_charge(tick);
    }
    if (std::exchange(moves.lead, static_cast<std::int8_t>(tick.direction)) != tick.direction) {
        moves.wants_run = false;
    }
    if (!(tick.pressed & towards(tick.direction)).empty()) {
        press_one(tick);
    }
}

/// With a double jump in hand, a press in the air charges it, and only a full charge slams.
void press_both(ButtonTick& tick) {
    TwoButton& moves = tick.moves;
    int chord = moves.chord_left > 0 ? moves.chord_side : 0;
    if (moves.lead == 0) {
        chord = moves.tap_left > 0 ? moves.tap_side : 0;
        moves.lead = tick.hero.facing;
    }
    moves.tap_left = 0;
    moves.chord_left = 0;
    if (chord != 0 && moves.coyote > 0 && has(tick, Ability::dash_jump)) {
        launch(tick, chord, Pace::dash_jump, tick.physics.dash_jump_launch, EventKind::dash_jump);
    } else if (can_slam(tick) && !can_double_jump(tick.hero)) {
        slam(tick);
    } else {
        moves.mode = TwoButton::Mode::charging;
        moves.charge = 0;
        moves.is_charged = false;
        moves.jump_buffer = 0;
    }
}

void charge_on(ButtonTick& tick) {
    TwoButton& moves = tick.moves;
    moves.charge += moves.charge < tick.physics.charge_time + overcharge_ticks ? 1 : 0;
    if (moves.is_charged || moves.charge < tick.physics.charge_time) {
        return;
    }
    moves.is_charged = true;
    if (can_slam(tick) && can_double_jump(tick.hero)) {
        slam(tick);
    } else {
        report(tick.events, EventKind::charged, tick.hero);
    }
}

void read_buttons(ButtonTick& tick) {
    if ((tick.held & both_directions) != both_directions) {
        hold_one_or_none(tick);
        return;
    }
    if (!(tick.pressed & both_directions).empty() && tick.moves.mode != TwoButton::Mode::slamming) {
        press_both(tick);
    }
    if (tick.moves.mode == TwoButton::Mode::charging) {
        charge_on(tick);
    }
}

// The body

void stand_or_fall(ButtonTick& tick) {
    TwoButton& moves = tick.moves;
    if (tick.body.on_floor) {
        moves.coyote = lasting(tick.physics.coyote_time);
        moves.spin = Spin::unspent;
        moves.spin_left = 0;
    } else if (moves.mode != TwoButton::Mode::slamming) {
        tick.body.velocity.y =
            std::min(tick.body.velocity.y + tick.physics.gravity, tick.physics.fall_speed);
    }
}

/// A slam bounces the way that is held, or straight up.
void rebound(ButtonTick& tick) {
    TwoButton& moves = tick.moves;
    if (moves.mode == TwoButton::Mode::slamming && tick.body.on_floor) {
        launch(tick, moves.lead, pace_on_foot(moves), tick.physics.bounce_speed, EventKind::bounce);
    } else if (moves.jump_buffer > 0 && can_jump(tick)) {
        jump(tick, moves.is_charged, EventKind::jump);
    }
}

void steer(ButtonTick& tick) {
    TwoButton& moves = tick.moves;
    if (tick.body.on_floor) {
        moves.heading = moves.lead;
        moves.pace = pace_on_foot(moves);
    }
    if (moves.heading != 0) {
        tick.hero.facing = moves.heading;
    }
    const Speed most = tick.physics.acceleration;
    tick.body.velocity.x += std::clamp(target_speed(tick) - tick.body.velocity.x, -most, most);
}

void run_timers(TwoButton& moves) {
    count_down(moves.coyote);
    count_down(moves.jump_buffer);
    count_down(moves.tap_left);
    count_down(moves.chord_left);
    count_down(moves.spin_left);
    if (moves.mode != TwoButton::Mode::charging && moves.jump_buffer == 0) {
        moves.charge = 0;
        moves.is_charged = false;
    }
}

Pose pose_in_air(const TwoButton& moves, const Body& body) {
    if (moves.spin_left > 0) {
        return Pose::spin;
    }
    if (moves.pace == Pace::dash_jump) {
        return Pose::leap;
    }
    return body.velocity.y < 0 ? Pose::jump : Pose::fall;
}

} // namespace

TwoButtonPhysics TwoButtonPhysics::from(const MovementTuning& tuning) {
    const ChargedJumpTuning& jump = tuning.charged_jump;
    const StuntsTuning& stunts = tuning.stunts;
    const Speed gravity = to_acceleration(jump.gravity);
    const auto speed_for = [&](double height) { return launch_speed(to_share(height), gravity); };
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
        .corner_nudge = jump.corner_nudge,
    };
}

Speed top_speed(const TwoButtonPhysics& physics) {
    return std::max({std::max({physics.walk_speed, physics.run_speed, physics.dash_jump_speed}) +
                         physics.spin_boost,
                     raised(std::max(physics.small_jump_speed, physics.large_jump_speed),
                            physics.gravity, limits::extra_jump_pixels),
                     physics.dash_jump_launch, physics.bounce_speed, physics.fall_speed,
                     physics.slam_speed});
}

TwoButtonPhysics adapted(TwoButtonPhysics physics, const Medium& medium) {
    medium.weigh(physics.gravity);
    medium.slow(physics.walk_speed, physics.run_speed, physics.dash_jump_speed);
    medium.loosen(physics.acceleration);
    physics.fall_speed = medium.sink_speed.value_or(physics.fall_speed);
    for (Speed* speed :
         {&physics.small_jump_speed, &physics.large_jump_speed, &physics.dash_jump_launch}) {
        *speed = medium.stroke_speed.value_or(*speed);
    }
    return physics;
}

Speed thrown_gravity(const TwoButtonPhysics& physics) {
    return physics.gravity;
}

void give_footing(TwoButton& moves, const TwoButtonPhysics& physics) {
    moves.coyote = lasting(physics.coyote_time);
    moves.spin = Spin::unspent;
    moves.heading = moves.lead;
    moves.mode = moves.mode == TwoButton::Mode::slamming ? TwoButton::Mode::normal : moves.mode;
}

/// It flies the way that is held, as it cannot steer in the air.
void interrupt(TwoButton& moves) {
    give_footing(moves, {});
    moves.coyote = 0;
    moves.jump_buffer = 0;
}

bool restore_air_moves(TwoButton& moves, const Character&) {
    return std::exchange(moves.spin, Spin::unspent) != Spin::unspent;
}

void advance(TwoButton& moves, Character& hero, const TwoButtonPhysics& physics, Input input,
             const Obstacles& obstacles, Events* events) {
    ButtonTick tick = begin_tick(moves, hero, physics, input, obstacles, events);
    stand_or_fall(tick);
    read_buttons(tick);
    rebound(tick);
    steer(tick);
    move(tick.body, obstacles);
    run_timers(moves);
}

/// Losing the buttons would count as letting go, which jumps.
void drop_charge(TwoButton& moves) {
    if (moves.mode == TwoButton::Mode::charging) {
        moves.mode = TwoButton::Mode::normal;
    }
}

Appearance appearance_of(const TwoButton& moves, const Character& hero, const TwoButtonPhysics&) {
    if (moves.mode == TwoButton::Mode::slamming) {
        return {Pose::slam, hero.facing};
    }
    if (!hero.body.on_floor) {
        return {pose_in_air(moves, hero.body), hero.facing,
                moves.pace == Pace::dash_jump || moves.spin == Spin::boosting};
    }
    if (moves.mode == TwoButton::Mode::charging) {
        return {moves.is_charged ? Pose::charged : Pose::charge, hero.facing};
    }
    if (moves.lead == 0) {
        return {Pose::idle, hero.facing};
    }
    return {moves.wants_run ? Pose::run : Pose::walk, hero.facing};
}

} // namespace ghostline
