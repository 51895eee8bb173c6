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
    const Length looks = 1 + furthest / std::min(body.width, body.height);
    for (Length look = 0; look < looks; ++look) {
        if (touches(body.moved(travel * -look / looks), box, trigger.role)) {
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

void report_trigger(Events* events, EventKind kind, const Fixture& trigger) {
    if (events != nullptr) {
        events->push_back({.kind = kind, .at = trigger.box.centre(), .entity = trigger.entity});
    }
}

/// It gives even when it is gone, which changes nothing in play, so that the runs of a search can
/// share one world.
void take_upgrade(State& state, const Stage& stage, const Fixture& pickup, Events* events) {
    set_powers(state.hero, powers_of(state.hero) | usable_in(stage, pickup.grants));
    Haul& haul = state.world.haul;
    haul.upgrades = haul.upgrades | pickup.grants;
    if (std::ranges::count(haul.pickups, pickup.entity) == 0) {
        haul.pickups.push_back(pickup.entity);
        report_trigger(events, EventKind::upgrade, pickup);
    }
}

} // namespace

bool is_unlocked(const Fixture& fixture, const Fight& fight) {
    return fixture.prop < 0 || fight.used_at[fixture.prop] != 0;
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
        } else if (trigger.role == Role::upgrade) {
            take_upgrade(state, stage, trigger, events);
        } else if (trigger.role == Role::via) {
            pass_via(hero, trigger);
        } else if (trigger.role == Role::exit && hero.vias_passed == stage.via_count) {
            exit = is_unlocked(trigger, state.fight) ? index : exit;
        } else if (trigger.role == Role::exit || trigger.role == Role::wrong_way) {
            // A real exit ends the area even when the route should have gone elsewhere first.
            dies = dies || (trigger.contact == Contact::body && is_unlocked(trigger, state.fight));
        } else if (trigger.role == Role::coin && world.taken_at[index] == 0) {
            world.taken_at[index] = state.tick;
            report_trigger(events, EventKind::coin, trigger);
        } else if (trigger.role == Role::checkpoint && world.checkpoint != index) {
            world.checkpoint = index;
            report_trigger(events, EventKind::checkpoint, trigger);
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
