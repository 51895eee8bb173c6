#include "step/step.h"

#include "combat/combat.h"
#include "step/crossing.h"
#include "step/surroundings.h"
#include "step/triggers.h"

namespace ghostline {
namespace {

bool has_surroundings(const Hero& hero, Input input, const Stage& stage) {
    return stage.surroundings.zones.has_any_near(hero.body.feet) || hero.throw_ticks != 0 ||
           hero.body.drift != 0 ||
           (hero.abilities.has(Ability::drop_through) && input.has(Button::down));
}

bool fights(const Hero& hero, const Stage& stage) {
    return stage.has_fights || !(hero.abilities & attack_abilities).empty();
}

void end_movement(Hero& hero, Input steering, const Body& before, Events* events) {
    hero.held = steering;
    if (hero.body.is_thrown && !is_rising(hero)) {
        hero.body.is_thrown = false;
    }
    if (hero.body.on_floor && !before.on_floor) {
        hero.has_double_jumped = false;
        report(events, EventKind::land, hero);
    }
}

/// A tick with all that can happen in one, in order.
[[gnu::noinline]] void step_in_full(State& state, Input input, const Stage& stage,
                                    const Obstacles& obstacles, Events* events) {
    Hero& hero = state.hero;
    const Body before = hero.body;
    const bool is_plain = !has_surroundings(hero, input, stage);
    const bool is_fighting = fights(hero, stage);
    if (!yield_to_platforms(hero.body, obstacles)) {
        kill(hero, events);
        return;
    }
    if (!is_plain) {
        drift(hero, stage, obstacles);
    }
    const Position carried = hero.body.feet - before.feet;
    const Input steering = is_fighting ? begin_attacks(state, input, stage) : input;
    if (is_plain) {
        advance(hero, stage.physics, steering, obstacles, events);
    } else {
        advance_among(hero, steering, stage, obstacles, events);
        sense_surroundings(hero, stage, obstacles);
    }
    end_movement(hero, steering, before, events);
    if (stage.has_reactive_floors) {
        step_on_floors(state, stage, obstacles, events);
    }
    if (is_fighting) {
        advance_fight(state, input, before.feet,
                      {static_cast<Speed>(carried.x), static_cast<Speed>(carried.y)}, stage,
                      events);
    }
    if (hero.fate == Fate::running) {
        touch_triggers(state, before, stage, events);
    }
}

} // namespace

State start_state(const Stage& stage, Point feet) {
    return start_state(stage, feet, stage.head_start);
}

State start_state(const Stage& stage, Point feet, const HeadStart& head_start) {
    State state;
    Hero& hero = state.hero;
    hero.moves = state_at_rest(stage.moveset);
    set_powers(hero, starting_powers(stage));
    hero.facing = stage.facing == Facing::right ? 1 : -1;
    hero.body.feet = to_position(feet);
    start_fight(state, stage, head_start);
    const Keys keys = keys_held(stage.upgrades.keys, stage.devices, state.world.devices);
    for (const KeyColor color : values_of<KeyColor>()) {
        hero.keys[index_of(color)] = static_cast<std::uint8_t>(keys[color]);
    }
    state.world.taken_at.resize(stage.triggers.all().size());
    if (stage.entrant && stage.spawn == feet) {
        let_in(state, *stage.entrant, stage);
        return state;
    }
    const Obstacles obstacles(stage, hero.body.feet, 0, state.world.devices);
    hero.body.feet.y -= height_out_of_slope(hero.body, obstacles);
    hero.body.on_floor = !flies(stage.moveset) && is_supported(hero.body, obstacles);
    if (!hero.body.on_floor && is_by_an_opening(hero.body, stage)) {
        // It came through the air, so it has no floor behind it to jump off.
        interrupt(hero, obstacles);
    }
    sense_surroundings(hero, stage, obstacles);
    return state;
}

// The route finder lives on this, so the plain tick is compiled as one piece with no calls in it.
[[gnu::flatten]] void step(State& state, Input input, const Stage& stage, Events* events) {
    ++state.tick;
    Hero& hero = state.hero;
    if (hero.fate != Fate::running) {
        return;
    }
    const Body before = hero.body;
    const Obstacles obstacles(stage, before.feet, state.tick, state.world.devices);
    if (has_surroundings(hero, input, stage) || fights(hero, stage) || stage.has_reactive_floors ||
        may_be_moved(before, obstacles)) {
        step_in_full(state, input, stage, obstacles, events);
        return;
    }
    advance(hero, stage.physics, input, obstacles, events);
    end_movement(hero, input, before, events);
    touch_triggers(state, before, stage, events);
}

State state_after(const Stage& stage, Point feet, std::span<const Input> inputs) {
    State state = start_state(stage, feet);
    for (const Input input : inputs) {
        step(state, input, stage, nullptr);
    }
    return state;
}

std::uint64_t hash_state(const State& state) {
    std::uint64_t hash = hash_hero(state.tick, state.hero);
    for (const int tick : state.world.taken_at) {
        hash = hash_of(hash, tick);
    }
    for (const DeviceState& device : state.world.devices) {
        hash = hash_of(hash, device.entity.bits, device.set_off_at);
        hash = device.on_until != for_good ? hash_of(hash, device.on_until) : hash;
    }
    hash = hash_fight(hash, state.fight);
    return hash_of(hash, state.world.checkpoint.value_or(Id{~0U}).bits,
                   state.world.exit.value_or(~0U));
}

} // namespace ghostline
