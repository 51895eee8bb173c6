#include "movesets/classic/classic.h"

#include "body/sliding.h"
#include "geometry/bearing.h"
#include "movesets/classic/classic_walls.h"

namespace ghostline {
namespace {

bool follows(const ClassicTick& tick, ClassicPhysics::Rule rule) {
    return tick.physics.rules.has(rule);
}

// Footing and gravity

/// All through a step, `on_floor` is what the last move found, as it is for a game's script.
void note_floor(ClassicTick& tick) {
    Classic& moves = tick.moves;
    if (!tick.body.on_floor || is_dashing(moves)) {
        return;
    }
    restore_air_moves(moves, tick.hero);
    tick.hero.has_double_jumped = false;
    moves.wall_grace = 0;
    if (!is_rising(tick.hero)) {
        moves.coyote = lasting(tick.physics.coyote_time);
        moves.steering_lock = 0;
    }
}

void pull_down(ClassicTick& tick) {
    const ClassicPhysics& physics = tick.physics;
    Speed& speed = tick.body.velocity.y;
    if (!tick.body.on_floor || follows(tick, ClassicPhysics::Rule::gravity_on_floor)) {
        speed = std::min(speed + (speed < 0 ? physics.rise_gravity : physics.fall_gravity),
                         physics.fall_speed);
    }
}

// Jumping

void leap(ClassicTick& tick, Speed speed, EventKind kind) {
    const ClassicPhysics& physics = tick.physics;
    const bool adds =
        follows(tick, ClassicPhysics::Rule::jump_adds_speed) && kind != EventKind::wall_jump;
    const Speed gain = raised(speed, thrown_gravity(physics), tick.hero.extra_jump_height);
    Speed& upright = tick.body.velocity.y;
    upright = adds ? std::max(upright - gain, -std::max(physics.most_upwards, gain)) : -gain;
    tick.body.is_thrown = false;
    tick.moves.mode = Classic::Mode::normal;
    tick.moves.coyote = 0;
    tick.moves.jump_buffer = 0;
    tick.moves.wall_grace = 0;
    report(tick.events, kind, tick.hero);
}

void jump_in_the_air(ClassicTick& tick) {
    const ClassicPhysics& physics = tick.physics;
    Speed& across = tick.body.velocity.x;
    const Speed most = std::max(physics.most_across, std::abs(across));
    across = std::clamp(scaled(across, physics.air_jump_boost), -most, most);
    tick.hero.has_double_jumped = ++tick.moves.air_jumps_made >= physics.air_jumps;
    leap(tick, physics.air_jump_speed, EventKind::double_jump);
}

/// True if it jumped, off the first of a floor, a wall and the air that allows it.
bool try_leap(ClassicTick& tick) {
    const Classic& moves = tick.moves;
    const bool is_asked = moves.jump_buffer > 0;
    const bool is_held =
        follows(tick, ClassicPhysics::Rule::jumps_while_held) && tick.held.has(Button::jump);
    if ((is_asked || is_held) && (tick.body.on_floor || moves.coyote > 0) &&
        tick.hero.abilities.has(Ability::jump)) {
        leap(tick, tick.physics.jump_speed, EventKind::jump);
    } else if (is_asked && moves.wall_grace > 0) {
        kick_off_wall(tick);
        leap(tick, tick.physics.wall_jump_speed, EventKind::wall_jump);
    } else if (tick.pressed.has(Button::jump) && !tick.body.on_floor &&
               can_double_jump(tick.hero)) {
        jump_in_the_air(tick);
    } else {
        return false;
    }
    return true;
}

void heed_release(ClassicTick& tick) {
    const ClassicPhysics& physics = tick.physics;
    Speed& speed = tick.body.velocity.y;
    if (speed >= 0 || tick.held.has(Button::jump) || tick.body.is_thrown) {
        return;
    }
    const bool is_new = tick.released.has(Button::jump);
    switch (physics.release) {
    case JumpRelease::nothing:
        break;
    case JumpRelease::clamp:
        speed = is_new ? std::max(speed, -physics.release_speed) : speed;
        break;
    case JumpRelease::scale_once:
        speed = is_new ? scaled(speed, physics.release_scale) : speed;
        break;
    case JumpRelease::scale_each_tick:
        speed = scaled(speed, physics.release_scale);
        break;
    case JumpRelease::add_gravity:
        speed += physics.release_gravity;
        break;
    }
}

/// Away from the wall if that is held, and otherwise straight up it, for stamina.
void try_leap_from_grip(ClassicTick& tick) {
    if (tick.moves.jump_buffer == 0 || !tick.hero.abilities.has(Ability::jump)) {
        return;
    }
    tick.body.velocity = {};
    if (tick.direction == -tick.moves.wall_side) {
        kick_off_wall(tick);
        leap(tick, tick.physics.wall_jump_speed, EventKind::wall_jump);
    } else {
        spend_stamina(tick, tick.physics.climb_jump_cost);
        leap(tick, tick.physics.jump_speed, EventKind::jump);
    }
}

// Dashing

/// The way that is held or, with none, the way that the hero faces.
void consider_eight_way_dash(ClassicTick& tick) {
    Classic& moves = tick.moves;
    if (!tick.pressed.has(Button::dash) || moves.has_dashed || moves.recharge > 0 ||
        is_dashing(moves)) {
        return;
    }
    const int upright = vertical_of(tick.held);
    moves.mode = Classic::Mode::dashing;
    moves.has_dashed = true;
    moves.dash_left = static_cast<std::uint8_t>(tick.physics.dash_time);
    moves.dash_x = static_cast<std::int8_t>(upright != 0 ? tick.direction : tick.hero.facing);
    moves.dash_y = static_cast<std::int8_t>(upright);
    moves.steering_lock = 0;
    tick.body.velocity = along(eight_way(moves.dash_x, moves.dash_y), tick.physics.dash_speed);
    report(tick.events, EventKind::dash, tick.hero);
}

/// What is left of a dash upwards is no jump, and the jump button must not cut it.
void finish_dash(ClassicTick& tick) {
    Classic& moves = tick.moves;
    Velocity& velocity = tick.body.velocity;
    velocity = {scaled(velocity.x, tick.physics.dash_kept),
                scaled(velocity.y, tick.physics.dash_kept)};
    tick.body.is_thrown = is_rising(tick.hero);
    moves.mode = Classic::Mode::normal;
    moves.dash_x = 0;
    moves.dash_y = 0;
    moves.recharge = static_cast<std::uint8_t>(tick.physics.dash_recharge);
}

// Moving

void steer_linearly(ClassicTick& tick) {
    const RunRates& rates = tick.body.on_floor ? tick.physics.on_ground : tick.physics.in_air;
    const Speed rate = tick.direction != 0 ? rates.acceleration : rates.braking;
    Speed& speed = tick.body.velocity.x;
    speed += std::clamp(tick.direction * tick.physics.run_speed - speed, -rate, rate);
}

void run_and_jump(ClassicTick& tick) {
    const bool is_pulled_last = follows(tick, ClassicPhysics::Rule::gravity_after_jump);
    if (!is_pulled_last) {
        pull_down(tick);
    }
    if (!try_leap(tick)) {
        heed_release(tick);
    }
    if (is_pulled_last) {
        pull_down(tick);
    }
    if (tick.moves.steering_lock == 0) {
        steer_linearly(tick);
    }
    slow_at_wall(tick);
}

/// Of the platform that it stands on. One that passes its speed on to every moveset does so itself.
Velocity velocity_underfoot(const ClassicTick& tick) {
    const Obstacles& obstacles = tick.obstacles;
    if (!tick.body.on_floor || tick.physics.platform_speed == PlatformSpeed::ignore) {
        return {};
    }
    for (const std::uint32_t index : obstacles.platforms()) {
        const Fixture& platform = obstacles.field().platforms[index];
        if (!platform.path.keys.empty() && !platform.passes_speed && obstacles.is_there(platform) &&
            stands_on(box_of(tick.body, obstacles.shape()), obstacles.now(platform))) {
            const Position travel =
                obstacles.now(platform).origin() - obstacles.before(platform).origin();
            const Length most = tick.physics.most_upwards;
            const bool may_sink = tick.physics.platform_speed == PlatformSpeed::add;
            return {static_cast<Speed>(std::clamp(travel.x, -most, most)),
                    static_cast<Speed>(std::clamp(travel.y, -most, may_sink ? most : 0))};
        }
    }
    return {};
}

void move_and_slide(ClassicTick& tick) {
    Body& body = tick.body;
    const Velocity platform = velocity_underfoot(tick);
    Sliding sliding = tick.obstacles.shape().sliding;
    if (tick.hero.abilities.has(Ability::drop_through) && !is_rising(tick.hero)) {
        // A wide margin would lift the hero back on to the floor that it has dropped through.
        sliding.one_way_margin = std::min<Length>(sliding.one_way_margin, fixed_one);
    }
    slide(body, tick.obstacles, sliding, tick.physics.steps);
    if (platform != Velocity{} && !body.on_floor && body.wall == 0) {
        const Speed most = tick.physics.most_across + std::abs(platform.x);
        body.velocity = {std::clamp(body.velocity.x + platform.x, -most, most),
                         body.velocity.y + platform.y};
    }
}

void take_classic_step(ClassicTick& tick) {
    Classic& moves = tick.moves;
    note_floor(tick);
    note_wall(tick);
    if (!is_dashing(moves)) {
        face(tick.hero, tick.held);
    }
    consider_eight_way_dash(tick);
    if (is_dashing(moves)) {
        tick.body.velocity = along(eight_way(moves.dash_x, moves.dash_y), tick.physics.dash_speed);
    } else if (keep_grip(tick)) {
        try_leap_from_grip(tick);
    } else {
        run_and_jump(tick);
    }
    move_and_slide(tick);
    if (is_gripping(moves)) {
        tick.body.wall = moves.wall_side;
    }
}

void run_classic_timers(ClassicTick& tick) {
    Classic& moves = tick.moves;
    if (!follows(tick, ClassicPhysics::Rule::endless_coyote)) {
        count_down(moves.coyote);
    }
    count_down(moves.jump_buffer);
    count_down(moves.wall_grace);
    count_down(moves.steering_lock);
    count_down(moves.recharge);
    if (is_dashing(moves) && --moves.dash_left == 0) {
        finish_dash(tick);
    }
    if (is_gripping(moves)) {
        spend_stamina(tick, 1);
    } else if (moves.wall_grace == 0) {
        moves.wall_side = 0;
    }
}

} // namespace

void give_footing(Classic& moves, const ClassicPhysics& physics) {
    moves.coyote = lasting(physics.coyote_time);
    restore_air_moves(moves, {});
}

bool restore_air_moves(Classic& moves, const Character&) {
    const bool was_spent = moves.has_dashed || moves.air_jumps_made > 0 || moves.effort() > 0;
    moves.has_dashed = false;
    moves.air_jumps_made = 0;
    moves.effort_bytes = {};
    moves.is_tired = false;
    return was_spent;
}

[[gnu::noinline]] void advance(Classic& moves, Character& hero, const ClassicPhysics& physics,
                               Input input, const Obstacles& obstacles, Events* events) {
    ClassicTick tick = begin_tick(moves, hero, physics, input, obstacles, events);
    tick.held.set(grab_button, input.has(grab_button) && hero.abilities.has(Ability::climb));
    if (tick.pressed.has(Button::jump)) {
        moves.jump_buffer = lasting(physics.jump_buffer);
    }
    if (is_gripping(moves)) {
        ride_wall(tick);
    }
    for (int step = 0; step < physics.steps; ++step) {
        take_classic_step(tick);
        tick.pressed = {};
        tick.released = {};
    }
    run_classic_timers(tick);
}

Appearance appearance_of(const Classic& moves, const Character& hero,
                         const ClassicPhysics& physics) {
    const Body& body = hero.body;
    if (is_dashing(moves)) {
        return {Pose::dash, hero.facing};
    }
    if (is_gripping(moves) && body.velocity.y != 0) {
        return {Pose::climb, hero.facing};
    }
    if (is_clinging(moves)) {
        // On a wall the hero has its back to it.
        return {Pose::wall_slide, static_cast<std::int8_t>(-hero.facing)};
    }
    if (!is_grounded(hero)) {
        return {is_rising(hero) ? Pose::jump : Pose::fall, hero.facing};
    }
    if (direction_of(hero.held) == 0) {
        return {Pose::idle, hero.facing};
    }
    const bool runs = std::abs(body.velocity.x) >= physics.run_speed - physics.run_speed / 8;
    return {runs ? Pose::run : Pose::walk, hero.facing};
}

} // namespace ghostline
