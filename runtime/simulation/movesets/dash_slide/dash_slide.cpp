#include "movesets/dash_slide/dash_slide.h"

namespace ghostline {
namespace {

using Mode = DashSlide::Mode;
using Tick = MovesetTick<DashSlide>;

/// A boosted jump can barely be steered, and ends this close to the run speed.
constexpr Speed boosted_steering = to_acceleration(1);
constexpr Speed boost_end_margin = to_speed(0.5);

void enter(Tick& tick, Mode mode) {
    tick.moves.mode = mode;
    tick.moves.starting = mode != Mode::normal;
}

// Jumping

void launch(Tick& tick) {
    tick.body.velocity.y =
        -raised(tick.physics.jump_speed, tick.physics.rise_gravity, tick.hero.extra_jump_height);
    tick.body.is_thrown = false;
    tick.moves.can_jump = false;
    tick.moves.coyote = 0;
    tick.moves.jump_buffer = 0;
    tick.moves.wall_grace = 0;
}

void cut_jump(Tick& tick) {
    if (tick.body.velocity.y < 0 && !tick.body.is_thrown) {
        tick.body.velocity.y = scaled(tick.body.velocity.y, tick.physics.jump_cut);
    }
}

/// The dash comes back when the steering does.
void wall_jump(Tick& tick) {
    push_off_wall(tick);
    tick.moves.can_dash = false;
    launch(tick);
    report(tick.events, EventKind::wall_jump, tick.hero);
}

void double_jump(Tick& tick) {
    tick.hero.has_double_jumped = true;
    launch(tick);
    report(tick.events, EventKind::double_jump, tick.hero);
}

void press_jump(Tick& tick) {
    if (tick.moves.wall_grace > 0) {
        wall_jump(tick);
    } else if (tick.moves.can_jump && tick.hero.abilities.has(Ability::jump)) {
        launch(tick);
        report(tick.events, EventKind::jump, tick.hero);
    } else if (!tick.body.on_floor && can_double_jump(tick.hero)) {
        double_jump(tick);
    } else {
        tick.moves.jump_buffer = lasting(tick.physics.jump_buffer);
    }
}

/// A jump pressed just before landing happens now. If its button is already up, it is a hop.
void take_buffered_jump(Tick& tick) {
    if (tick.moves.jump_buffer == 0 || !tick.hero.abilities.has(Ability::jump)) {
        return;
    }
    launch(tick);
    report(tick.events, EventKind::jump, tick.hero);
    if (!tick.held.has(Button::jump)) {
        cut_jump(tick);
        tick.released.set(Button::jump, false);
    }
}

// Gravity and walls

void spend_coyote_time(Tick& tick) {
    DashSlide& moves = tick.moves;
    if (moves.coyote == 0) {
        moves.coyote =
            lasting(moves.fast_slide ? tick.physics.slide_coyote_time : tick.physics.coyote_time);
    }
    count_down(moves.coyote);
    moves.can_jump = moves.coyote > 0;
}

void fall(Tick& tick) {
    if (tick.moves.can_jump) {
        spend_coyote_time(tick);
    }
    Speed& speed = tick.body.velocity.y;
    speed += speed < 0 ? tick.physics.rise_gravity : tick.physics.fall_gravity;
    speed = std::min(speed, tick.physics.fall_speed);
}

void apply_gravity(Tick& tick) {
    DashSlide& moves = tick.moves;
    if (!tick.body.on_floor && !moves.wall_sliding) {
        fall(tick);
    }
    if (cling_to_wall(tick)) {
        moves.can_dash = true;
    }
    if (tick.body.on_floor) {
        moves.can_jump = true;
        moves.coyote = 0;
        moves.wall_grace = 0;
        take_buffered_jump(tick);
    }
}

// The normal state

/// The speed of a slide-jump lasts through the air, and drains on the floor.
void coast_on_boost(Tick& tick) {
    const DashSlidePhysics& physics = tick.physics;
    Speed& speed = tick.body.velocity.x;
    speed = std::clamp(speed + tick.direction * boosted_steering, -physics.speed_cap,
                       physics.speed_cap);
    if (tick.body.on_floor && std::abs(speed) > physics.run_speed) {
        speed = scaled(speed, physics.braking);
    }
    tick.moves.boosted = std::abs(speed) > physics.run_speed + boost_end_margin;
}

void steer(Tick& tick) {
    const DashSlidePhysics& physics = tick.physics;
    Speed& speed = tick.body.velocity.x;
    if (tick.direction == 0) {
        speed = scaled(speed, physics.coasting);
    }
    if (tick.moves.boosted) {
        coast_on_boost(tick);
    } else {
        speed = std::clamp(speed + tick.direction * physics.acceleration, -physics.run_speed,
                           physics.run_speed);
    }
    settle(speed);
}

void consider_dash(Tick& tick) {
    DashSlide& moves = tick.moves;
    if (tick.pressed.has(Button::dash)) {
        if (tick.body.on_floor || moves.can_dash) {
            enter(tick, Mode::dashing);
        } else {
            moves.dash_buffer = lasting(tick.physics.dash_buffer);
        }
    }
    if (tick.body.on_floor) {
        moves.can_dash = true;
        if (std::exchange(moves.dash_buffer, 0) > 0) {
            enter(tick, Mode::dashing);
        }
    }
}

void run(Tick& tick) {
    apply_gravity(tick);
    if (tick.pressed.has(Button::jump)) {
        press_jump(tick);
    }
    if (tick.released.has(Button::jump)) {
        cut_jump(tick);
    }
    if (tick.moves.steering_lock == 0) {
        steer(tick);
    }
    consider_dash(tick);
    const bool jumped = tick.body.velocity.y < 0;
    if (tick.pressed.has(Button::slide) && tick.body.on_floor && !jumped) {
        enter(tick, Mode::sliding);
    }
    face_held_direction(tick);
    move(tick.body, tick.obstacles);
}

// Dashing

void start_dash(Tick& tick) {
    const int direction = tick.direction != 0 ? tick.direction : tick.hero.facing;
    tick.body.velocity = {direction * tick.physics.dash_start_speed, 0};
    if (!tick.body.on_floor) {
        tick.moves.can_dash = false;
    }
    report(tick.events, EventKind::dash, tick.hero);
}

/// A level burst that fades. It has no gravity, so coyote time stands still.
void dash(Tick& tick) {
    if (std::exchange(tick.moves.starting, false)) {
        start_dash(tick);
    }
    if (tick.pressed.has(Button::jump)) {
        tick.moves.jump_buffer = lasting(tick.physics.jump_buffer);
    }
    move(tick.body, tick.obstacles);
    tick.body.velocity.x = scaled(tick.body.velocity.x, tick.physics.dash_decay);
    if (tick.held.has(Button::slide) && tick.body.on_floor) {
        enter(tick, Mode::sliding);
    } else if (std::abs(tick.body.velocity.x) < tick.physics.dash_end_speed) {
        enter(tick, Mode::normal);
    }
}

// Sliding

/// A slide from rest has no direction to go in, and is a crouch.
void start_slide(Tick& tick) {
    const DashSlidePhysics& physics = tick.physics;
    Speed& speed = tick.body.velocity.x;
    tick.moves.fast_slide = std::abs(speed) >= physics.slide_speed;
    if (!tick.moves.fast_slide) {
        speed = sign(speed) * physics.slide_speed;
    }
    tick.moves.slide_left = static_cast<std::uint8_t>(
        tick.moves.fast_slide ? physics.long_slide_time : physics.short_slide_time);
    tick.body.low = true;
    report(tick.events, EventKind::slide, tick.hero);
}

void stand_up(Tick& tick) {
    tick.body.low = false;
    tick.moves.fast_slide = false;
    tick.moves.slide_left = 0;
    enter(tick, Mode::normal);
}

/// Jumping out of a slide keeps its speed. Just past a ledge it adds the large boost:
/// the "perfect" dash-slide-jump.
void jump_out_of_slide(Tick& tick) {
    const DashSlidePhysics& physics = tick.physics;
    const bool perfect = !tick.body.on_floor;
    Speed& speed = tick.body.velocity.x;
    speed += (perfect ? physics.coyote_boost : physics.floor_boost) * travel_direction(tick.hero);
    speed = std::clamp(speed, -physics.speed_cap, physics.speed_cap);
    settle(speed);
    tick.moves.boosted = true;
    launch(tick);
    const EventKind from_floor =
        tick.moves.fast_slide ? EventKind::dash_slide_jump : EventKind::jump;
    report(tick.events, perfect ? EventKind::perfect_jump : from_floor, tick.hero);
    stand_up(tick);
}

/// Under a ceiling a slide cannot end, so it goes on, steered, until it is out.
void crawl(Tick& tick) {
    const int direction = tick.direction != 0 ? tick.direction : travel_direction(tick.hero);
    tick.hero.facing = static_cast<std::int8_t>(direction);
    tick.body.velocity.x = direction * tick.physics.slide_speed;
    tick.moves.slide_left = 0;
}

void slide(Tick& tick) {
    DashSlide& moves = tick.moves;
    if (std::exchange(moves.starting, false)) {
        start_slide(tick);
    }
    move(tick.body, tick.obstacles);
    apply_gravity(tick);
    count_down(moves.slide_left);
    if (moves.slide_left < tick.physics.braking_time) {
        tick.body.velocity.x = scaled(tick.body.velocity.x, tick.physics.braking);
        settle(tick.body.velocity.x);
    }
    const bool has_floor = tick.body.on_floor || moves.coyote > 0;
    const bool is_pressed = tick.pressed.has(Button::jump);
    const bool jumps = is_pressed && has_floor && tick.hero.abilities.has(Ability::jump);
    const bool jumps_again = is_pressed && !has_floor && can_double_jump(tick.hero);
    const bool is_over = moves.slide_left == 0 || !tick.held.has(Button::slide);
    if (!jumps && !jumps_again && !is_over) {
        return;
    }
    if (!has_headroom(tick.body, tick.obstacles)) {
        if (is_over) {
            crawl(tick);
        }
    } else if (jumps) {
        jump_out_of_slide(tick);
    } else {
        stand_up(tick);
        if (jumps_again) {
            double_jump(tick);
        }
    }
}

void run_timers(DashSlide& moves) {
    count_down(moves.jump_buffer);
    count_down(moves.dash_buffer);
    moves.can_dash |= moves.steering_lock == 1;
    run_wall_timers(moves);
}

} // namespace

DashSlidePhysics DashSlidePhysics::from(const MovementTuning& tuning) {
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
        .corner_nudge = jump.corner_nudge,
        .wall = compile_wall(tuning.wall),
    };
}

Speed top_speed(const DashSlidePhysics& physics) {
    return std::max({physics.run_speed, physics.speed_cap,
                     raised(physics.jump_speed, physics.rise_gravity, limits::extra_jump_pixels),
                     physics.fall_speed, physics.dash_start_speed, physics.slide_speed,
                     top_speed(physics.wall)});
}

DashSlidePhysics adapted(DashSlidePhysics physics, const Medium& medium) {
    medium.weigh(physics.rise_gravity, physics.fall_gravity);
    medium.slow(physics.run_speed, physics.speed_cap, physics.dash_start_speed,
                physics.dash_end_speed, physics.slide_speed, physics.wall.jump_push);
    medium.loosen(physics.acceleration);
    medium.loosen_braking(physics.coasting);
    medium.loosen_braking(physics.braking);
    physics.fall_speed = medium.sink_speed.value_or(physics.fall_speed);
    physics.jump_speed = medium.stroke_speed.value_or(physics.jump_speed);
    physics.jump_cut = medium.stroke_speed ? fixed_one : physics.jump_cut;
    return physics;
}

Speed thrown_gravity(const DashSlidePhysics& physics) {
    return physics.rise_gravity;
}

/// The coyote timer runs down before a press is read.
void give_footing(DashSlide& moves, const DashSlidePhysics& physics) {
    moves.can_jump = true;
    moves.can_dash = true;
    moves.coyote = lasting(std::max(physics.coyote_time, 1));
}

void interrupt(DashSlide& moves) {
    moves = {.can_jump = false};
}

bool restore_air_moves(DashSlide& moves, const Character& hero) {
    return hero.abilities.has(Ability::dash) && !std::exchange(moves.can_dash, true);
}

void advance(DashSlide& moves, Character& hero, const DashSlidePhysics& physics, Input input,
             const Obstacles& obstacles, Events* events) {
    Tick tick = begin_tick(moves, hero, physics, input, obstacles, events);
    // A slide-jump launches after its tick's move, and has left the floor by this one.
    if (hero.body.velocity.y < 0) {
        hero.body.on_floor = false;
    }
    switch (moves.mode) {
    case Mode::normal:
        run(tick);
        break;
    case Mode::dashing:
        dash(tick);
        break;
    case Mode::sliding:
        slide(tick);
        break;
    }
    run_timers(moves);
}

Appearance appearance_of(const DashSlide& moves, const Character& hero,
                         const DashSlidePhysics& physics) {
    const Body& body = hero.body;
    if (moves.mode != Mode::normal && !moves.starting) {
        return {body.low ? Pose::slide : Pose::dash,
                static_cast<std::int8_t>(travel_direction(hero))};
    }
    if (moves.wall_sliding) {
        return {Pose::wall_slide, hero.facing};
    }
    if (!body.on_floor || body.velocity.y < 0) {
        return {body.velocity.y < 0 ? Pose::jump : Pose::fall, hero.facing, moves.boosted};
    }
    if (direction_of(hero.held) == 0) {
        return {Pose::idle, hero.facing};
    }
    const bool at_full_speed = std::abs(body.velocity.x) >= physics.run_speed;
    return {at_full_speed ? Pose::run : Pose::walk, hero.facing};
}

} // namespace ghostline
