#include "combat/skirmish.h"

namespace ghostline {
namespace {

constexpr Speed foe_gravity = to_acceleration(1200);
constexpr Speed foe_fall_speed = to_speed(400);

/// Knockback keeps this much of its speed each tick, so it carries about a sixth of a second's
/// worth.
constexpr Share push_kept = to_share(0.9);

/// One tick's worth of `offset`.
Velocity stride_along(Position offset, Speed speed) {
    return is_within(offset, speed)
               ? Velocity{static_cast<Speed>(offset.x), static_cast<Speed>(offset.y)}
               : along(bearing_of(offset), speed);
}

bool follows_path(const Foe& foe, const Arena& arena) {
    const Post& post = arena.posts[foe.post];
    return arena.breeds[foe.breed].conducts[foe.gait].gait.kind == MovementKind::path ||
           (post.wave >= 0 && foe.gait == 0 && Path::moves(*post.path));
}

/// Straight to the goal through anything. True on arrival.
bool glide(Foe& foe, Position goal, Speed speed) {
    foe.velocity = stride_along(goal - foe.at, speed);
    foe.at += widened(foe.velocity);
    return foe.at == goal;
}

Position nearest_way_out(const Skirmish& skirmish, const Foe& foe) {
    const Box box = box_of(foe, skirmish.arena);
    const Box outside = to_box(skirmish.stage.bounds).grown(std::max(box.width, box.height));
    if (!outside.contains(foe.at)) {
        return foe.at;
    }
    const std::array<Position, 4> ways{{{foe.at.x, outside.y},
                                        {outside.x, foe.at.y},
                                        {outside.right(), foe.at.y},
                                        {foe.at.x, outside.bottom()}}};
    return std::ranges::min(
        ways, {}, [&](Position way) { return std::abs(way.x - foe.at.x + way.y - foe.at.y); });
}

/// Blows throw it off the path, and it drifts back.
void ride_path(const Skirmish& skirmish, Foe& foe) {
    constexpr Speed drift = to_speed(60);
    const Post& post = skirmish.arena.posts[foe.post];
    foe.goal = foe.goal + widened(foe.push) - widened(stride_along(foe.goal, drift));
    glide(foe, post.home + path_offset(*post.path, skirmish.tick - foe.moving_since) + foe.goal,
          to_speed(600'000));
}

Position marker_of(const Post& post, int legs) {
    const std::vector<PathKey>& keys = post.path->keys;
    const auto count = static_cast<int>(keys.size());
    const int round = post.path->repeat == Repeat::loop ? count : 2 * (count - 1);
    const int place = legs % round;
    return post.home + to_position(keys[place < count ? place : round - place].offset);
}

/// The same for the same enemy on the same leg, on every machine.
Position wandering_goal(const Foe& foe, const Post& post, Length range) {
    const auto roll = [&](int axis) {
        const std::uint64_t hash = hash_of(post.home.x, post.home.y, post.delay, foe.legs, axis);
        return static_cast<Length>(hash % static_cast<std::uint64_t>(2 * range + 1)) - range;
    };
    return post.home + Position{roll(0), roll(1)};
}

/// Where its own movement would take it. Empty while it stands.
std::optional<Position> destination(const Skirmish& skirmish, const Foe& foe, const Gait& gait) {
    const Post& post = skirmish.arena.posts[foe.post];
    if (skirmish.tick < foe.rests_until || foe.push != Velocity{}) {
        return std::nullopt;
    }
    if (gait.kind == MovementKind::patrol && Path::moves(*post.path)) {
        return marker_of(post, foe.legs);
    }
    if (gait.kind == MovementKind::patrol) {
        const Box bounds = to_box(skirmish.stage.bounds);
        const bool goes_right = (foe.legs % 2 == 1) == (post.facing > 0);
        return Position{goes_right ? bounds.right() : bounds.x, foe.at.y};
    }
    if (gait.kind == MovementKind::wander) {
        return wandering_goal(foe, post, gait.range);
    }
    const bool chases = gait.kind == MovementKind::chase && skirmish.has_hero &&
                        is_within(skirmish.body.centre() - foe.at, gait.sight);
    return chases ? std::optional(skirmish.body.centre()) : std::nullopt;
}

bool is_at_a_ledge(const Obstacles& obstacles, const Box& box, Speed across) {
    const Length toe = across > 0 ? box.right() + across - 1 : box.x + across;
    return obstacles.sweep_y({toe, box.y, 1, box.height}, 1) != 0;
}

/// Among the terrain. Returns false if something is in the way that it wants to go.
bool travel(const Skirmish& skirmish, Foe& foe, Velocity wanted) {
    const bool flies = skirmish.arena.breeds[foe.breed].flies;
    const Obstacles obstacles = skirmish.obstacles_at(foe.at);
    const Box box = box_of(foe, skirmish.arena);
    const bool balks = foe.on_floor && wanted.x != 0 && is_at_a_ledge(obstacles, box, wanted.x);
    const Speed across = (balks ? 0 : wanted.x) + foe.push.x;
    const Speed down =
        flies ? wanted.y + foe.push.y : std::min(foe.velocity.y + foe_gravity, foe_fall_speed);
    foe.velocity.x = static_cast<Speed>(obstacles.sweep_x(box, across));
    foe.velocity.y = static_cast<Speed>(obstacles.sweep_y(box.moved({foe.velocity.x, 0}), down));
    foe.on_floor = !flies && foe.velocity.y < down;
    foe.at += widened(foe.velocity);
    return !balks && foe.velocity.x == across && (!flies || foe.velocity.y == down);
}

void roam(const Skirmish& skirmish, Foe& foe) {
    const Breed& breed = skirmish.arena.breeds[foe.breed];
    const Gait& gait = breed.conducts[foe.gait].gait;
    std::optional<Position> goal = destination(skirmish, foe, gait);
    if (!goal) {
        travel(skirmish, foe, {});
        return;
    }
    const Position offset{goal->x - foe.at.x, breed.flies ? goal->y - foe.at.y : 0};
    const Velocity wanted = stride_along(offset, gait.speed);
    if (wanted.x != 0) {
        foe.facing = static_cast<std::int8_t>(sign(wanted.x));
    }
    const bool is_over = !travel(skirmish, foe, wanted) || widened(wanted) == offset;
    if (is_over && gait.kind != MovementKind::chase) {
        ++foe.legs;
        foe.rests_until = skirmish.tick + 1 + gait.pause;
    }
}

/// Outside the area nothing could reach it, and a wave might wait for it for ever.
void stop_at_the_edge(const Stage& stage, Foe& foe) {
    const Box bounds = to_box(stage.bounds);
    const Position next = foe.at + widened(foe.push);
    if (foe.push.x < 0 ? next.x < bounds.x : next.x > bounds.right()) {
        foe.push.x = 0;
    }
    if (foe.push.y < 0 ? next.y < bounds.y : next.y > bounds.bottom()) {
        foe.push.y = 0;
    }
}

void fade(Speed& push) {
    constexpr Speed least = to_speed(10);
    push = std::abs(push) < least ? 0 : scaled(push, push_kept);
}

} // namespace

void begin_movement(Foe& foe, const Arena& arena, int tick) {
    const Post& post = arena.posts[foe.post];
    foe.moving_since = tick;
    foe.rests_until = 0;
    foe.velocity = {};
    foe.goal = foe.at - post.home - path_offset(*post.path, 0);
}

void move_foe(Skirmish& skirmish, Foe& foe) {
    const Arena& arena = skirmish.arena;
    const Post& post = arena.posts[foe.post];
    if (arena.breeds[foe.breed].flies) {
        stop_at_the_edge(skirmish.stage, foe);
    }
    if (foe.presence == Presence::entering) {
        if (glide(foe, post.home, post.entry_speed)) {
            foe.presence = Presence::present;
            foe.arrived_at = skirmish.tick;
            foe.gun.since = skirmish.tick;
            begin_movement(foe, arena, skirmish.tick);
        }
    } else if (foe.presence == Presence::leaving) {
        foe.presence = glide(foe, foe.goal, post.entry_speed) ? Presence::gone : Presence::leaving;
    } else if (post.stay && skirmish.tick - foe.arrived_at > *post.stay) {
        foe.presence = Presence::leaving;
        foe.goal = nearest_way_out(skirmish, foe);
    } else if (follows_path(foe, arena)) {
        ride_path(skirmish, foe);
        if (foe.velocity.x != 0 && foe.goal == Position{}) {
            foe.facing = static_cast<std::int8_t>(sign(foe.velocity.x));
        }
    } else {
        roam(skirmish, foe);
    }
    fade(foe.push.x);
    fade(foe.push.y);
}

} // namespace ghostline
