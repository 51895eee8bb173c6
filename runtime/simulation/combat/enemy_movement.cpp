#include "body/slopes.h"
#include "combat/fight_tick.h"

namespace ghostline {
namespace {

constexpr Speed enemy_gravity = to_acceleration(1200);
constexpr Speed enemy_fall_speed = to_speed(400);

/// Knockback keeps this much of its speed each tick, so it carries about a sixth of a second's
/// worth.
constexpr Share push_kept = to_share(0.9);

/// One tick's worth of `offset`.
Velocity stride_along(Position offset, Speed speed) {
    return is_within(offset, speed)
               ? Velocity{static_cast<Speed>(offset.x), static_cast<Speed>(offset.y)}
               : along(bearing_of(offset), speed);
}

bool follows_path(const LiveEnemy& enemy, const Arena& arena) {
    const EnemySpawn& spawn = arena.spawns[enemy.spawn];
    return arena.enemy_types[enemy.enemy_type].behaviour_sets[enemy.movement].movement.kind ==
               MovementKind::path ||
           (spawn.wave >= 0 && enemy.movement == 0 && Path::moves(*spawn.path));
}

/// Straight to the goal through anything. True on arrival.
bool glide(LiveEnemy& enemy, Position goal, Speed speed) {
    enemy.velocity = stride_along(goal - enemy.at, speed);
    enemy.at += widened(enemy.velocity);
    return enemy.at == goal;
}

Position nearest_way_out(const FightTick& now, const LiveEnemy& enemy) {
    const Box box = box_of(enemy, now.arena);
    const Box outside = to_box(now.stage.bounds).grown(std::max(box.width, box.height));
    if (!outside.contains(enemy.at)) {
        return enemy.at;
    }
    const std::array<Position, 4> ways{{{enemy.at.x, outside.y},
                                        {outside.x, enemy.at.y},
                                        {outside.right(), enemy.at.y},
                                        {enemy.at.x, outside.bottom()}}};
    return std::ranges::min(
        ways, {}, [&](Position way) { return std::abs(way.x - enemy.at.x + way.y - enemy.at.y); });
}

/// Blows throw it off the path, and it drifts back.
void ride_path(const FightTick& now, LiveEnemy& enemy) {
    constexpr Speed drift = to_speed(60);
    const EnemySpawn& spawn = now.arena.spawns[enemy.spawn];
    enemy.goal = enemy.goal + widened(enemy.push) - widened(stride_along(enemy.goal, drift));
    glide(enemy, spawn.home + path_offset(*spawn.path, now.tick - enemy.moving_since) + enemy.goal,
          to_speed(600'000));
}

Position marker_of(const EnemySpawn& spawn, int legs) {
    const std::vector<PathKey>& keys = spawn.path->keys;
    const auto count = static_cast<int>(keys.size());
    const int round = spawn.path->repeat == Repeat::loop ? count : 2 * (count - 1);
    const int place = legs % round;
    return spawn.home + to_position(keys[place < count ? place : round - place].offset);
}

/// The same for the same enemy on the same leg, on every machine.
Position wandering_goal(const LiveEnemy& enemy, const EnemySpawn& spawn, Length range) {
    const auto roll = [&](int axis) {
        const std::uint64_t hash =
            hash_of(spawn.home.x, spawn.home.y, spawn.delay, enemy.legs, axis);
        return static_cast<Length>(hash % static_cast<std::uint64_t>(2 * range + 1)) - range;
    };
    return spawn.home + Position{roll(0), roll(1)};
}

/// Where its own movement would take it. Empty while it stands.
std::optional<Position> destination(const FightTick& now, const LiveEnemy& enemy,
                                    const CompiledMovement& movement) {
    const EnemySpawn& spawn = now.arena.spawns[enemy.spawn];
    if (now.tick < enemy.rests_until || enemy.push != Velocity{}) {
        return std::nullopt;
    }
    if (movement.kind == MovementKind::patrol && Path::moves(*spawn.path)) {
        return marker_of(spawn, enemy.legs);
    }
    if (movement.kind == MovementKind::patrol) {
        const Box bounds = to_box(now.stage.bounds);
        const bool goes_right = (enemy.legs % 2 == 1) == (spawn.facing > 0);
        return Position{goes_right ? bounds.right() : bounds.x, enemy.at.y};
    }
    if (movement.kind == MovementKind::wander) {
        return wandering_goal(enemy, spawn, movement.range);
    }
    const bool chases = movement.kind == MovementKind::chase && now.has_hero &&
                        is_within(now.body.centre() - enemy.at, movement.sight);
    return chases ? std::optional(now.body.centre()) : std::nullopt;
}

bool is_at_a_ledge(const Obstacles& obstacles, const Box& box, Speed across) {
    const Length toe = across > 0 ? box.right() + across - 1 : box.x + across;
    // On a slope the toe is in the air, by as much as the box is wide.
    const Length drop = obstacles.has_faces() ? steepest_rise(box.width + std::abs(across)) : 0;
    const Box feeler{toe, box.y - drop, 1, box.height};
    return obstacles.sweep_y(feeler, 2 * drop + 1) > 2 * drop;
}

/// Among the terrain. Returns false if something is in the way that it wants to go.
bool travel(const FightTick& now, LiveEnemy& enemy, Velocity wanted) {
    const bool flies = now.arena.enemy_types[enemy.enemy_type].flies;
    const Obstacles obstacles = now.obstacles_at(enemy.at);
    if (enemy.on_floor) {
        enemy.at += ride(obstacles, box_of(enemy, now.arena));
    }
    const Box box = box_of(enemy, now.arena);
    const bool stops_at_ledge =
        enemy.on_floor && wanted.x != 0 && is_at_a_ledge(obstacles, box, wanted.x);
    const Speed across = (stops_at_ledge ? 0 : wanted.x) + enemy.push.x;
    const Speed down = flies ? wanted.y + enemy.push.y
                             : std::min(enemy.velocity.y + enemy_gravity, enemy_fall_speed);
    const Position walked =
        enemy.on_floor ? walk(obstacles, box, across, 0) : glide_across(obstacles, box, across);
    const Position fallen = glide_upright(obstacles, box.moved(walked), down);
    enemy.velocity = {static_cast<Speed>(walked.x), static_cast<Speed>(fallen.y)};
    enemy.on_floor = !flies && enemy.velocity.y < down;
    enemy.at += walked + fallen;
    return !stops_at_ledge && enemy.velocity.x == across && (!flies || enemy.velocity.y == down);
}

void roam(const FightTick& now, LiveEnemy& enemy) {
    const CompiledEnemy& enemy_type = now.arena.enemy_types[enemy.enemy_type];
    const CompiledMovement& movement = enemy_type.behaviour_sets[enemy.movement].movement;
    std::optional<Position> goal = destination(now, enemy, movement);
    if (!goal) {
        travel(now, enemy, {});
        return;
    }
    const Position offset{goal->x - enemy.at.x, enemy_type.flies ? goal->y - enemy.at.y : 0};
    const Velocity wanted = stride_along(offset, movement.speed);
    if (wanted.x != 0) {
        enemy.facing = static_cast<std::int8_t>(sign(wanted.x));
    }
    const bool is_over = !travel(now, enemy, wanted) || widened(wanted) == offset;
    if (is_over && movement.kind != MovementKind::chase) {
        ++enemy.legs;
        enemy.rests_until = now.tick + 1 + movement.pause;
    }
}

/// Outside the area nothing could reach it, and a wave might wait for it for ever.
void stop_at_the_edge(const Stage& stage, LiveEnemy& enemy) {
    const Box bounds = to_box(stage.bounds);
    const Position next = enemy.at + widened(enemy.push);
    if (enemy.push.x < 0 ? next.x < bounds.x : next.x > bounds.right()) {
        enemy.push.x = 0;
    }
    if (enemy.push.y < 0 ? next.y < bounds.y : next.y > bounds.bottom()) {
        enemy.push.y = 0;
    }
}

void fade(Speed& push) {
    constexpr Speed least = to_speed(10);
    push = std::abs(push) < least ? 0 : scaled(push, push_kept);
}

} // namespace

void begin_movement(LiveEnemy& enemy, const Arena& arena, int tick) {
    const EnemySpawn& spawn = arena.spawns[enemy.spawn];
    enemy.moving_since = tick;
    enemy.rests_until = 0;
    enemy.velocity = {};
    enemy.goal = enemy.at - spawn.home - path_offset(*spawn.path, 0);
}

void move_enemy(FightTick& now, LiveEnemy& enemy) {
    const Arena& arena = now.arena;
    const EnemySpawn& spawn = arena.spawns[enemy.spawn];
    if (arena.enemy_types[enemy.enemy_type].flies) {
        stop_at_the_edge(now.stage, enemy);
    }
    if (enemy.presence == Presence::entering) {
        if (glide(enemy, spawn.home, spawn.entry_speed)) {
            enemy.presence = Presence::present;
            enemy.arrived_at = now.tick;
            enemy.gun.since = now.tick;
            begin_movement(enemy, arena, now.tick);
        }
    } else if (enemy.presence == Presence::leaving) {
        enemy.presence =
            glide(enemy, enemy.goal, spawn.entry_speed) ? Presence::gone : Presence::leaving;
    } else if (spawn.stay && now.tick - enemy.arrived_at > *spawn.stay) {
        enemy.presence = Presence::leaving;
        enemy.goal = nearest_way_out(now, enemy);
    } else if (follows_path(enemy, arena)) {
        ride_path(now, enemy);
        if (enemy.velocity.x != 0 && enemy.goal == Position{}) {
            enemy.facing = static_cast<std::int8_t>(sign(enemy.velocity.x));
        }
    } else {
        roam(now, enemy);
    }
    fade(enemy.push.x);
    fade(enemy.push.y);
}

} // namespace ghostline
