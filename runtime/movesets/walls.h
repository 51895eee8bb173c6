// Wall slides and wall jumps, for each moveset whose state has their members.
#pragma once

#include "movesets/tick.h"

namespace ghostline {

template <class Moves, class MovesPhysics>
void slide_down_wall(MovesetTick<Moves, MovesPhysics>& tick) {
    /// A wall slide gathers speed at half the fall's gravity, and takes a sixth of each gain.
    constexpr int lag = 6;
    const WallPhysics& wall = tick.obstacles.stage().physics.wall;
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
template <class Moves, class MovesPhysics>
bool cling_to_wall(MovesetTick<Moves, MovesPhysics>& tick) {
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
template <class Moves, class MovesPhysics>
void push_off_wall(MovesetTick<Moves, MovesPhysics>& tick) {
    const WallPhysics& wall = tick.obstacles.stage().physics.wall;
    tick.body.velocity.x = -tick.moves.wall_side * wall.jump_push;
    tick.moves.wall_sliding = false;
    tick.moves.steering_lock = lasting(wall.jump_lock);
}

/// On a wall the hero has its back to it.
template <class Moves, class MovesPhysics>
void face_held_direction(MovesetTick<Moves, MovesPhysics>& tick) {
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
