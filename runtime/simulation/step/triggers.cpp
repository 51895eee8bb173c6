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
    const Box box = trigger.box_at(state.tick, state.world.devices);
    if (!trigger.path.keys.empty()) {
        travel =
            travel - (box.origin() - trigger.box_at(state.tick - 1, state.world.devices).origin());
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

void touch_triggers(State& state, const Box& before, const Stage& stage, Events* events) {
    const Position from{before.centre().x, before.bottom()};
    Hero& hero = state.hero;
    World& world = state.world;
    const Box body = box_of(hero.body, stage.shape);
    bool dies = stage.borders.kills(body);
    const std::span<const std::uint32_t> near = stage.triggers.near(from);
    if (near.empty() && !dies) {
        return;
    }
    const Position back = from - hero.body.feet;
    const Box swept = body.joined(body.moved(back)).grown(1);
    std::optional<std::uint32_t> exit;
    const Device* teleporter = nullptr;

    for (const std::uint32_t index : near) {
        const Fixture& trigger = stage.triggers[index];
        const bool is_out_of_reach = trigger.path.keys.empty() && !swept.overlaps(trigger.box);
        if (is_out_of_reach || !is_met(trigger, state, body, from, stage)) {
            continue;
        }
        if (trigger.role == Role::hazard) {
            dies = dies || (!is_dodging(hero) && trigger.is_there(state.tick, world.devices));
        } else if (trigger.role == Role::device) {
            const Device* device = device_set_off_by(trigger, before, state, stage);
            if (device != nullptr && std::holds_alternative<Teleport>(device->effect)) {
                teleporter = device;
            } else if (device != nullptr) {
                set_off(*device, device_tick(state, stage, events));
            }
        } else if (trigger.role == Role::via && !trigger.is_shut(state.tick, world.devices)) {
            pass_via(hero, trigger);
        } else if (trigger.role == Role::exit && hero.vias_passed == stage.via_count) {
            exit = trigger.is_shut(state.tick, world.devices) ? exit : index;
        } else if (trigger.role == Role::exit || trigger.role == Role::wrong_way) {
            // A real exit ends the area even when the route should have gone elsewhere first.
            dies = dies || (trigger.contact == Contact::body &&
                            !trigger.is_shut(state.tick, world.devices));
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
    } else if (teleporter != nullptr) {
        // Last, so that nothing else is met on the way there.
        set_off(*teleporter, device_tick(state, stage, events));
        sense_surroundings(hero, stage,
                           Obstacles(stage, hero.body.feet, state.tick, world.devices));
    }
}

} // namespace ghostline
