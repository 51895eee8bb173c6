#include "step/triggers.h"

namespace ghostline {
namespace {

bool touches(const Box& body, const Box& box, Role role) {
    return body.overlaps(box) && (role != Role::hazard || capsule_touches(body, box));
}

/// Where the two pass each other by more than the body's size in a tick, looks in between too.
bool touched_on_the_way(const Box& body, Position travel, const Fixture& trigger, int tick) {
    const Box box = trigger.box_at(tick);
    if (!trigger.path.keys.empty()) {
        travel = travel - (box.origin() - trigger.box_at(tick - 1).origin());
    }
    if (!body.joined(body.moved(travel * -1)).overlaps(box)) {
        return false;
    }
    const Length furthest = std::max(std::abs(travel.x), std::abs(travel.y));
    const Length substeps = 1 + furthest / std::min(body.width, body.height);
    for (Length substep = 0; substep < substeps; ++substep) {
        if (touches(body.moved(travel * -substep / substeps), box, trigger.role)) {
            return true;
        }
    }
    return false;
}

/// `body` is the hero's box, and `from` where its feet were a tick ago.
bool is_met(const Fixture& trigger, const State& state, const Box& body, Position from,
            const Stage& stage) {
    const Body& now = state.hero.body;
    if (trigger.contact == Contact::body) {
        return touched_on_the_way(body, now.feet - from, trigger, state.tick);
    }
    const bool stands = flies(stage.moveset) || (now.on_floor && now.velocity.y >= 0);
    return trigger.box.contains(now.feet) && (stands || trigger.contact == Contact::feet);
}

void pass_via(Hero& hero, const Fixture& via) {
    if (via.order == hero.vias_passed) {
        ++hero.vias_passed;
    }
}

void take_coin(State& state, const Fixture& coin, std::uint32_t index, Events* events) {
    state.world.taken_at[index] = state.tick;
    if (events != nullptr) {
        events->push_back(
            {.kind = EventKind::coin, .at = coin.box.centre(), .entity = coin.entity});
    }
}

} // namespace

void step_on_platforms(State& state, const Stage& stage, const Obstacles& obstacles,
                       Events* events) {
    const Box body = box_of(state.hero.body, stage.shape);
    for (const std::uint32_t index : obstacles.platforms()) {
        const Fixture& platform = stage.platforms[index];
        if (platform.response == Response::none || !stands_on(body, obstacles.now(platform))) {
            continue;
        }
        if (const Device& device = *find_device(stage.devices, platform.entity);
            device.cause == Cause::rider) {
            set_off(device, device_tick(state, stage, events));
        }
    }
}

void touch_triggers(State& state, Position from, const Stage& stage, Events* events) {
    Hero& hero = state.hero;
    World& world = state.world;
    const Box body = box_of(hero.body, stage.shape);
    bool dies = stage.borders.kills(body);
    std::optional<std::uint32_t> exit;

    for (const std::uint32_t index : stage.triggers.near(from)) {
        const Fixture& trigger = stage.triggers[index];
        if (!is_met(trigger, state, body, from, stage)) {
            continue;
        }
        if (trigger.role == Role::hazard) {
            dies = dies || !is_dodging(hero);
        } else if (trigger.role == Role::device) {
            set_off(*device_of(stage, trigger), device_tick(state, stage, events));
        } else if (trigger.role == Role::via) {
            pass_via(hero, trigger);
        } else if (trigger.role == Role::exit && hero.vias_passed == stage.via_count) {
            exit = trigger.is_shut(world.devices) ? exit : index;
        } else if (trigger.role == Role::exit || trigger.role == Role::wrong_way) {
            // A real exit ends the area even when the route should have gone elsewhere first.
            dies = dies || (trigger.contact == Contact::body && !trigger.is_shut(world.devices));
        } else if (trigger.role == Role::coin && world.taken_at[index] == 0) {
            take_coin(state, trigger, index, events);
        }
    }
    if (dies) {
        kill(hero, events);
    } else if (exit) {
        hero.fate = Fate::exit;
        world.exit = exit;
        report(events, EventKind::exit, hero);
    }
}

} // namespace ghostline
