#include "search/footing.h"

namespace ghostline {
namespace {

Box box_during(const Runner& runner, const Moment& moment, const Fixture& fixture) {
    return fixture.response == Response::starts_path
               ? fixture.box_at(moment.tick, runner.log().states_at(moment.devices))
               : fixture.box_at(moment.tick);
}

} // namespace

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
        const bool kills = trigger.role == Role::hazard ||
                           (trigger.role == Role::wrong_way && trigger.response != Response::opens);
        return kills && !Path::moves(trigger.path) &&
               capsule_touches(box_of(body, stage.shape), trigger.box);
    });
}

bool can_walk(const Stage& stage, Body body, Length x, int tick, const DeviceStates& devices) {
    const BodyShape& shape = stage.shape;
    while (body.feet.x != x) {
        const Length pace = std::clamp(x - body.feet.x, -shape.half_width, shape.half_width);
        const Obstacles obstacles(stage, body.feet, tick, devices);
        if (obstacles.sweep_x(box_of(body, shape), pace) != pace) {
            return false;
        }
        body.feet.x += pace;
        if (!is_supported(body, obstacles) || is_in_still_hazard(stage, body)) {
            return false;
        }
    }
    return true;
}

bool has_footing(const Hero& hero) {
    return is_grounded(hero) || is_clinging(hero);
}

bool has_landed(const Hero& before, const Hero& after) {
    return (is_grounded(after) && !is_grounded(before)) ||
           (is_clinging(after) && !has_footing(before));
}

bool share_footing(const Runner& runner, const Moment& a, const Moment& b) {
    if (!has_footing(a.hero) || !has_footing(b.hero) ||
        is_grounded(a.hero) != is_grounded(b.hero)) {
        return false;
    }
    if (const auto carrier = carrier_of(runner, a); carrier && carrier == carrier_of(runner, b)) {
        return true;
    }
    const Position apart = a.hero.body.feet - b.hero.body.feet;
    if (is_grounded(a.hero)) {
        return apart.y == 0 && can_walk(runner.stage(), a.hero.body, b.hero.body.feet.x, a.tick,
                                        runner.log().states_at(a.devices));
    }
    return apart.x == 0 && std::abs(apart.y) <= 2 * runner.stage().shape.height;
}

bool is_by_moving_edge(const Runner& runner, const Moment& moment) {
    const Stage& stage = runner.stage();
    const Body& body = moment.hero.body;
    const Box around = box_of(body, stage.shape).grown(stage.shape.height);
    const auto has_edge_around = [&](const Fixtures& fixtures) {
        return std::ranges::any_of(fixtures.near(body.feet), [&](std::uint32_t index) {
            const Box box = box_during(runner, moment, fixtures[index]);
            return Path::moves(fixtures[index].path) && box.overlaps(around) &&
                   (box.x > around.x || box.right() < around.right() ||
                    fixtures[index].role == Role::hazard);
        });
    };
    return has_edge_around(stage.platforms) || has_edge_around(stage.triggers);
}

} // namespace ghostline
