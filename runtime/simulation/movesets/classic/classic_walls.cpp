#include "movesets/classic/classic_walls.h"

#include "body/sliding.h"

namespace ghostline {
namespace {

constexpr Length grab_reach = to_length(2);

/// Climbing past the top of a wall hops on to it.
void vault(ClassicTick& tick) {
    const ClassicPhysics& physics = tick.physics;
    constexpr int longest_lock = 30;
    tick.body.velocity = {tick.moves.wall_side * physics.run_speed / 2, -physics.vault_speed};
    tick.body.is_thrown = true;
    tick.moves.steering_lock =
        lasting(std::min(physics.vault_speed / thrown_gravity(physics), +longest_lock));
}

/// A rise is not given up for a wall, or a jump up one would end as it began.
bool wants_grip(const ClassicTick& tick) {
    const Classic& moves = tick.moves;
    return tick.held.has(grab_button) && !moves.is_tired && moves.steering_lock == 0 &&
           (is_gripping(moves) || !is_rising(tick.hero)) &&
           (!tick.body.on_floor || vertical_of(tick.held) < 0);
}

} // namespace

void note_wall(ClassicTick& tick) {
    if (tick.body.wall != 0 && !tick.body.on_floor && tick.hero.abilities.has(Ability::wall_jump)) {
        tick.moves.wall_side = tick.body.wall;
        tick.moves.wall_grace = lasting(tick.physics.wall_grace);
    }
}

void slow_at_wall(ClassicTick& tick) {
    Body& body = tick.body;
    const bool slides = body.wall != 0 && body.wall == tick.direction && !body.on_floor &&
                        body.velocity.y >= 0 && tick.physics.wall_slide_speed > 0 &&
                        tick.hero.abilities.has(Ability::wall_jump);
    tick.moves.mode = slides ? Classic::Mode::wall_sliding : Classic::Mode::normal;
    if (slides) {
        body.velocity.y = std::min(body.velocity.y, tick.physics.wall_slide_speed);
    }
}

void kick_off_wall(ClassicTick& tick) {
    tick.body.velocity.x = -tick.moves.wall_side * tick.physics.wall_push;
    tick.moves.steering_lock = tick.physics.wall_lock > 0 ? lasting(tick.physics.wall_lock) : 0;
}

bool keep_grip(ClassicTick& tick) {
    Classic& moves = tick.moves;
    Body& body = tick.body;
    const bool had_grip = is_gripping(moves);
    const bool is_wanted = wants_grip(tick);
    const int side = sign(had_grip ? moves.wall_side : tick.hero.facing);
    const std::optional<Length> distance =
        is_wanted ? distance_to_wall(tick.obstacles, box_of(body, tick.obstacles.shape()), side,
                                     grab_reach)
                  : std::nullopt;
    if (!distance) {
        moves.mode = had_grip ? Classic::Mode::normal : moves.mode;
        if (had_grip && is_wanted && is_rising(tick.hero) &&
            body.feet.y > tick.obstacles.field().borders.highest_hold) {
            vault(tick);
        }
        return false;
    }
    moves.mode = Classic::Mode::gripping;
    moves.wall_side = static_cast<std::int8_t>(side);
    moves.coyote = 0;
    tick.hero.facing = moves.wall_side;
    body.feet.x += side * *distance;
    const int way = vertical_of(tick.held);
    body.velocity = {0,
                     way * (way < 0 ? tick.physics.climb_up_speed : tick.physics.climb_down_speed)};
    return true;
}

void ride_wall(ClassicTick& tick) {
    const Obstacles& obstacles = tick.obstacles;
    const BodyBox box = box_of(tick.body, obstacles.shape());
    const int side = sign(tick.moves.wall_side);
    for (const std::uint32_t index : obstacles.platforms()) {
        const Fixture& platform = obstacles.field().platforms[index];
        const Box before = obstacles.before(platform);
        const Position travel = obstacles.now(platform).origin() - before.origin();
        // One that comes towards the hero has pushed it already.
        const Length pushed = travel.x * side < 0 ? travel.x : 0;
        if (travel != Position{} && obstacles.is_solid(platform) &&
            leans_on(box, {before.moved({pushed, 0})}, side)) {
            carry(tick.body, obstacles, travel - Position{pushed, 0});
            return;
        }
    }
}

void spend_stamina(ClassicTick& tick, int ticks) {
    const int effort = std::min(tick.moves.effort() + ticks, tick.physics.stamina);
    tick.moves.effort_bytes = {static_cast<std::uint8_t>(effort),
                               static_cast<std::uint8_t>(effort >> 8)};
    tick.moves.is_tired = effort == tick.physics.stamina;
}

} // namespace ghostline
