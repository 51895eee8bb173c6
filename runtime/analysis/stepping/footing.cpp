#include "stepping/footing.h"

#include "body/ground.h"
#include "body/slopes.h"

namespace ghostline {
namespace {

Box box_during(const Runner& runner, const Moment& moment, const Fixture& fixture) {
    return waits_to_move(fixture.response)
               ? fixture.box_at(moment.tick, runner.log().states_at(moment.devices))
               : fixture.box_at(moment.tick);
}

} // namespace

Touchdown touchdown_of(Runner& runner, const Hero& before, const Moment& after) {
    if (!has_landed(before, after.hero)) {
        return Touchdown::none;
    }
    Moment next = after;
    runner.advance(next, next.hero.held);
    return next.hero.body.velocity.y < 0 ? Touchdown::bounce : Touchdown::landing;
}

std::optional<std::uint32_t> carrier_of(const Runner& runner, const Moment& moment) {
    const Stage& stage = runner.stage();
    const Body& body = moment.hero.body;
    const Position lean = body.on_floor ? Position{0, 1} : Position{body.wall, 0};
    const Box touch = box_of(body, stage.shape).moved(lean);
    for (const std::uint32_t index : stage.platforms.near(body.feet)) {
        const Fixture& platform = stage.platforms[index];
        if (Path::moves(platform.path) && box_during(runner, moment, platform).overlaps(touch)) {
            return index;
        }
    }
    return std::nullopt;
}

bool is_in_still_hazard(const Stage& stage, const Body& body) {
    return std::ranges::any_of(stage.triggers.near(body.feet), [&](std::uint32_t index) {
        const Fixture& trigger = stage.triggers[index];
        return (trigger.role == Role::hazard || trigger.role == Role::wrong_way) &&
               trigger.is_steady() &&
               capsule_touches(box_of(body, stage.shape), trigger, trigger.box);
    });
}

bool can_walk(const Stage& stage, Body body, Position to, int tick, const DeviceStates& devices) {
    const BodyShape& shape = stage.shape;
    if (body.feet.y != to.y && stage.shaped->faces.empty() && shape.step_height == 0) {
        return std::abs(body.feet.y - to.y) <= touching_distance &&
               can_walk(stage, body, {to.x, body.feet.y}, tick, devices);
    }
    while (body.feet.x != to.x) {
        const Length pace = std::clamp(to.x - body.feet.x, -shape.half_width, shape.half_width);
        const Obstacles obstacles(stage, body.feet, tick, devices);
        const Position moved = walk(obstacles, box_of(body, shape), pace, shape.step_height);
        body.feet += moved;
        if (moved.x != pace || !is_supported(body, obstacles) || is_in_still_hazard(stage, body)) {
            return false;
        }
    }
    return std::abs(body.feet.y - to.y) <= shape.half_width;
}

bool has_footing(const Hero& hero) {
    return is_grounded(hero) || is_clinging(hero) || hero.body.is_climbing ||
           (hero.body.in_water && !flies(hero));
}

bool has_landed(const Hero& before, const Hero& after) {
    return (is_grounded(after) && !is_grounded(before)) ||
           (has_footing(after) && !has_footing(before));
}

bool share_footing(const Runner& runner, const Moment& a, const Moment& b) {
    const Body& first = a.hero.body;
    const Body& second = b.hero.body;
    const Position apart = first.feet - second.feet;
    const Length height = runner.stage().shape.height;
    if ((first.in_water && second.in_water && !flies(a.hero)) ||
        (first.is_climbing && second.is_climbing)) {
        return is_within(apart, 2 * height);
    }
    if (!has_footing(a.hero) || !has_footing(b.hero) ||
        is_grounded(a.hero) != is_grounded(b.hero)) {
        return false;
    }
    if (const auto carrier = carrier_of(runner, a); carrier && carrier == carrier_of(runner, b)) {
        return true;
    }
    if (is_grounded(a.hero)) {
        return can_walk(runner.stage(), first, second.feet, a.tick,
                        runner.log().states_at(a.devices));
    }
    return apart.x == 0 && std::abs(apart.y) <= 2 * height;
}

bool is_by_moving_edge(const Runner& runner, const Moment& moment) {
    const Stage& stage = runner.stage();
    const Body& body = moment.hero.body;
    const Box around = box_of(body, stage.shape).grown(stage.shape.height);
    const auto has_edge_around = [&](const Fixtures& fixtures) {
        return std::ranges::any_of(fixtures.near(body.feet), [&](std::uint32_t index) {
            const Box box = box_during(runner, moment, fixtures[index]);
            return (Path::moves(fixtures[index].path) || fixtures[index].schedule.is_timed) &&
                   box.overlaps(around) &&
                   (box.x > around.x || box.right() < around.right() ||
                    fixtures[index].role == Role::hazard);
        });
    };
    return has_edge_around(stage.platforms) || has_edge_around(stage.triggers);
}

} // namespace ghostline
