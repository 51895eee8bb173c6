#include "sim/step.h"

#include "combat/combat.h"
#include "movesets/dash_slide.h"
#include "movesets/dodge_roll.h"
#include "movesets/fly.h"
#include "movesets/two_button.h"
#include "world/reactive_platforms.h"
#include "world/triggers.h"

#include <bit>

namespace ghostline {

State start_state(const Stage& stage, Point feet) {
    return start_state(stage, feet, stage.head_start);
}

State start_state(const Stage& stage, Point feet, const HeadStart& head_start) {
    State state;
    Hero& hero = state.hero;
    hero.locomotion = fresh_locomotion(stage.physics.moveset);
    set_powers(hero, starting_powers(stage));
    hero.facing = stage.facing == Facing::right ? 1 : -1;
    hero.body.feet = to_position(feet);
    state.fight = start_fight(stage.arena, head_start);
    hero.body.on_floor =
        stage.physics.moveset != Moveset::fly &&
        is_supported(hero.body,
                     Obstacles(stage, hero.body.feet, 0, state.world.starts, state.fight.used_at));
    state.world.taken_at.resize(stage.triggers.all().size());
    return state;
}

Locomotion fresh_locomotion(Moveset moveset) {
    constexpr std::array<Locomotion, names_of(Moveset{}).size()> fresh{DashSlide{}, DodgeRoll{},
                                                                       TwoButton{}, Fly{}};
    return fresh[static_cast<std::size_t>(moveset)];
}

void step(State& state, Input input, const Stage& stage, Events* events) {
    ++state.tick;
    Hero& hero = state.hero;
    if (hero.fate != Fate::running) {
        return;
    }
    const Position from = hero.body.feet;
    const bool was_on_floor = hero.body.on_floor;
    const Obstacles obstacles(stage, from, state.tick, state.world.starts, state.fight.used_at);
    if (!yield_to_platforms(hero.body, obstacles)) {
        kill(hero, events);
        return;
    }
    const Position carried = hero.body.feet - from;
    const bool fights = is_embattled(stage, hero);
    const Input steering = fights ? begin_attacks(state, input, stage) : input;
    std::visit([&](auto& moves) { advance(moves, hero, steering, obstacles, events); },
               hero.locomotion);
    hero.held = steering;
    if (hero.body.on_floor && !was_on_floor) {
        hero.has_double_jumped = false;
        report(events, EventKind::land, hero);
    }
    if (stage.has_reactive_platforms && hero.body.on_floor) {
        start_platforms_underfoot(state, obstacles, events);
    }
    if (fights) {
        advance_fight(state, input, {static_cast<Speed>(carried.x), static_cast<Speed>(carried.y)},
                      stage, events);
        if (hero.fate != Fate::running) {
            return;
        }
    }
    touch_triggers(state, from, stage, events);
}

Appearance appearance_of(const Hero& hero, const Stage& stage) {
    if (hero.fate == Fate::died) {
        return {Pose::death, hero.facing};
    }
    return std::visit([&](const auto& moves) { return appearance_of(moves, hero, stage.physics); },
                      hero.locomotion);
}

std::string_view mode_name(const Hero& hero) {
    return std::visit([](const auto& moves) { return name_of(moves.mode); }, hero.locomotion);
}

std::uint64_t hash_state(const State& state) {
    const Hero& hero = state.hero;
    const Body& body = hero.body;
    std::uint64_t hash =
        hash_of(state.tick, body.feet.x, body.feet.y, body.velocity.x, body.velocity.y, body.low,
                body.on_floor, body.wall, hero.held.bits, powers_of(hero).bits(), hero.facing,
                hero.fate, hero.has_double_jumped, hero.vias_passed);
    std::visit(
        [&]<class Moves>(const Moves& moves) {
            static_assert(alignof(Moves) == 1, "single bytes have no padding and no byte order");
            for (const std::uint8_t byte :
                 std::bit_cast<std::array<std::uint8_t, sizeof(Moves)>>(moves)) {
                hash = hash_of(hash, byte);
            }
        },
        hero.locomotion);
    for (const int tick : state.world.taken_at) {
        hash = hash_of(hash, tick);
    }
    for (const Id upgrade : state.world.haul.pickups) {
        hash = hash_of(hash, upgrade.bits);
    }
    for (const PathStarted& start : state.world.starts) {
        hash = hash_of(hash, start.platform.bits, start.tick);
    }
    hash = hash_fight(hash, state.fight);
    return hash_of(hash, state.world.checkpoint.value_or(~0U), state.world.exit.value_or(~0U));
}

} // namespace ghostline
