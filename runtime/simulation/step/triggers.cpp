#include "step/triggers.h"

#include "body/ground.h"
#include "step/surroundings.h"

namespace ghostline {
namespace {

bool touches(const Box& body, const Fixture& trigger, const Box& box) {
    return body.overlaps(box) &&
           (trigger.role != Role::hazard || capsule_touches(body, trigger, box));
}

/// Where the two pass each other by more than the body's size in a tick, looks in between too.
bool touched_on_the_way(const Box& body, Position travel, const Fixture& trigger,
                        const State& state) {
    const DeviceStates& devices = state.world.devices;
    const Box box = trigger.box_at(state.tick, devices);
    if (!trigger.path.keys.empty()) {
        travel = travel - (box.origin() - trigger.box_at(state.tick - 1, devices).origin());
    }
    if (!body.joined(body.moved(travel * -1)).overlaps(box)) {
        return false;
    }
    const Length furthest = std::max(std::abs(travel.x), std::abs(travel.y));
    const Length substeps = 1 + furthest / std::min(body.width, body.height);
    for (Length substep = 0; substep < substeps; ++substep) {
        if (touches(body.moved(travel * -substep / substeps), trigger, box)) {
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
        return touched_on_the_way(body, now.feet - from, trigger, state);
    }
    if (trigger.contact == Contact::shins) {
        const Position travel = now.feet - from;
        const Length rise = std::min(stage.shape.low_height, stage.shape.height) / 2;
        return trigger.box.contains(now.feet - Position{0, rise}) &&
               (travel.x * trigger.push.x + travel.y * trigger.push.y > 0 ||
                trigger.push == Velocity{});
    }
    const bool stands = flies(stage.moveset) || (now.on_floor && now.velocity.y >= 0);
    return trigger.box.contains(now.feet) && (stands || trigger.contact == Contact::feet);
}

/// For a trigger that the hero touches. Null if that sets off nothing.
const Device* device_set_off_by(const Fixture& trigger, const Box& before, const State& state,
                                const Stage& stage) {
    const int tick = state.tick;
    const Device* device = device_of(stage, trigger);
    // On its first tick a hero enters whatever it was put down in, apart from a teleporter.
    const bool was_in = (tick > 1 || std::holds_alternative<Teleport>(device->effect)) &&
                        trigger.schedule.is_on(tick - 1) &&
                        trigger.box_at(tick - 1).overlaps(before);
    return trigger.schedule.is_on(tick) && (device->cause != Cause::entry || !was_in) ? device
                                                                                      : nullptr;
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

/// What waits until every trigger has been met. The first that applies wins.
struct Endings {
    bool dies = false;
    std::optional<std::uint32_t> exit;
    const Device* teleporter = nullptr;
};

void meet(std::uint32_t index, const Box& before, Endings& endings, State& state,
          const Stage& stage, Events* events) {
    const Fixture& trigger = stage.triggers[index];
    Hero& hero = state.hero;
    const DeviceStates& devices = state.world.devices;
    if (trigger.role == Role::hazard) {
        endings.dies = endings.dies || (!is_dodging(hero) && trigger.is_there(state.tick, devices));
    } else if (trigger.role == Role::device) {
        const Device* device = device_set_off_by(trigger, before, state, stage);
        if (device != nullptr && std::holds_alternative<Teleport>(device->effect)) {
            endings.teleporter = device;
        } else if (device != nullptr) {
            set_off(*device, device_tick(state, stage, events));
        }
    } else if (trigger.role == Role::wind || trigger.is_shut(state.tick, devices)) {
        return;
    } else if (trigger.role == Role::via) {
        pass_via(hero, trigger);
    } else if (trigger.role == Role::exit && hero.vias_passed == stage.via_count) {
        endings.exit = index;
    } else if (trigger.role == Role::exit || trigger.role == Role::wrong_way) {
        // A real exit ends the area even when the route should have gone elsewhere first.
        endings.dies =
            endings.dies || trigger.contact == Contact::body || trigger.contact == Contact::shins;
    } else if (trigger.role == Role::coin && state.world.taken_at[index] == 0) {
        take_coin(state, trigger, index, events);
    }
}

/// Few ticks get this far, and the rest are quicker for its being apart.
[[gnu::noinline]] void meet_triggers(State& state, const Body& before, const Stage& stage,
                                     Events* events) {
    const Position from = before.feet;
    Hero& hero = state.hero;
    const Box body = box_of(hero.body, stage.shape);
    const Box swept = swept_by(body, from - hero.body.feet).grown(1);
    Endings endings;
    for (const std::uint32_t index : stage.triggers.near(from)) {
        const Fixture& trigger = stage.triggers[index];
        if ((!trigger.path.keys.empty() || swept.overlaps(trigger.box)) &&
            is_met(trigger, state, body, from, stage)) {
            meet(index, box_of(before, stage.shape), endings, state, stage, events);
        }
    }
    // Where a room lies behind it, a deadly edge is not there.
    const bool crosses = endings.exit && stage.triggers[*endings.exit].contact == Contact::shins;
    if (endings.dies || (!crosses && stage.borders.kills(body))) {
        kill(hero, events);
    } else if (endings.exit) {
        hero.fate = Fate::exit;
        state.world.exit = endings.exit;
        report(events, EventKind::exit, hero);
    } else if (endings.teleporter != nullptr) {
        set_off(*endings.teleporter, device_tick(state, stage, events));
        sense_surroundings(hero, stage,
                           Obstacles(stage, hero.body.feet, state.tick, state.world.devices));
    }
}

} // namespace

void step_on_floors(State& state, const Stage& stage, const Obstacles& obstacles, Events* events) {
    const Hero& hero = state.hero;
    const BodyBox body = box_of(hero.body, stage.shape);
    const auto crumble = [&](Id block) {
        set_off(*find_device(stage.devices, block), device_tick(state, stage, events));
    };
    if (!hero.body.on_floor) {
        for (const int side : {-1, 1}) {
            if (obstacles.has_faces() && is_clinging(hero) && hero.body.wall != -side) {
                for_each_block_touched(obstacles, body, side, crumble);
            }
        }
        return;
    }
    for_each_block_touched(obstacles, body, 0, crumble);
    for (const std::uint32_t index : obstacles.platforms()) {
        const Fixture& platform = stage.platforms[index];
        if (platform.response == Response::starts_path && obstacles.is_there(platform) &&
            stands_on(body, obstacles.now(platform))) {
            set_off(*find_device(stage.devices, platform.entity),
                    device_tick(state, stage, events));
        }
    }
}

void touch_triggers(State& state, const Body& before, const Stage& stage, Events* events) {
    const Box body = box_of(state.hero.body, stage.shape);
    if (const auto near = stage.triggers.near(before.feet); !near.empty()) {
        const Box swept = swept_by(body, before.feet - state.hero.body.feet);
        if (stage.triggers.may_any_touch(near, swept)) {
            meet_triggers(state, before, stage, events);
            return;
        }
    }
    if (stage.borders.kills(body)) {
        kill(state.hero, events);
    }
}

} // namespace ghostline
