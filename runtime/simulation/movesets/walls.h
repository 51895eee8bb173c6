// Wall slides and wall jumps, for each moveset whose state has their members.
#pragma once

#include "movesets/tick.h"

namespace ghostline {

struct WallPhysics {
    Speed slide_speed = 0;
    Speed cling_speed = 0;
    int cling_time = 0;
    Speed jump_push = 0;
    int jump_lock = 0;
    int grace = 0;
};

inline WallPhysics compile_wall(const WallTuning& wall) {
    return {
        .slide_speed = to_speed(wall.slide_speed),
        .cling_speed = to_speed(wall.cling_speed),
        .cling_time = wall.cling_time,
        .jump_push = to_speed(wall.jump_push),
        .jump_lock = wall.jump_lock,
        .grace = wall.grace,
    };
}

inline Speed top_speed(const WallPhysics& wall) {
    return std::max({wall.jump_push, wall.slide_speed, wall.cling_speed});
}

template <class Moves>
void slide_down_wall(MovesetTick<Moves>& tick) {
    /// A wall slide gathers speed at half the fall's gravity, and takes a sixth of each gain.
    constexpr int lag = 6;
    const WallPhysics& wall = tick.physics.wall;
    Moves& moves = tick.moves;
    if (!moves.wall_sliding) {
        moves.cling = static_cast<std::uint8_t>(wall.cling_time);
    }
    Speed& speed = tick.body.velocity.y;
    if (moves.cling > 0) {
        count_down(moves.cling);
        speed = wall.cling_speed;
    } else {
        const Speed target = std::min(speed + tick.physics.fall_gravity / 2, wall.slide_speed);
        speed += (target - speed) / lag;
    }
    moves.wall_sliding = true;
    moves.wall_side = tick.body.wall;
    moves.wall_grace = lasting(wall.grace);
}

/// Clings for a moment and then slips, while pressing towards a wall and not rising. True if so.
template <class Moves>
bool cling_to_wall(MovesetTick<Moves>& tick) {
    const Body& body = tick.body;
    if (body.wall != 0 && body.wall == tick.direction && !body.on_floor && body.velocity.y >= 0 &&
        tick.hero.abilities.has(Ability::wall_jump)) {
        slide_down_wall(tick);
        return true;
    }
    tick.moves.wall_sliding = false;
    tick.moves.cling = 0;
    return false;
}

/// Always away from the wall, whatever is held, and with no steering for a moment.
template <class Moves>
void push_off_wall(MovesetTick<Moves>& tick) {
    const WallPhysics& wall = tick.physics.wall;
    tick.body.velocity.x = -tick.moves.wall_side * wall.jump_push;
    tick.moves.wall_sliding = false;
    tick.moves.steering_lock = lasting(wall.jump_lock);
}

/// On a wall the hero has its back to it.
template <class Moves>
void face_held_direction(MovesetTick<Moves>& tick) {
    if (tick.direction != 0) {
        tick.hero.facing =
            static_cast<std::int8_t>(tick.moves.wall_sliding ? -tick.direction : tick.direction);
    }
}

template <class Moves>
void run_wall_timers(Moves& moves) {
    count_down(moves.wall_grace);
    count_down(moves.steering_lock);
    if (moves.wall_grace == 0) {
        moves.wall_side = 0;
    }
}

} // namespace ghostline
