#include "step/step.h"

#include "combat/combat.h"
#include "step/triggers.h"

namespace ghostline {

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
    hero.body.on_floor =
        !flies(stage.moveset) &&
        is_supported(hero.body, Obstacles(stage, hero.body.feet, 0, state.world.devices));
    state.world.taken_at.resize(stage.triggers.all().size());
    return state;
}

void step(State& state, Input input, const Stage& stage, Events* events) {
    ++state.tick;
    Hero& hero = state.hero;
    if (hero.fate != Fate::running) {
        return;
    }
    const Position from = hero.body.feet;
    const bool was_on_floor = hero.body.on_floor;
    const Obstacles obstacles(stage, from, state.tick, state.world.devices);
    if (!yield_to_platforms(hero.body, obstacles)) {
        kill(hero, events);
        return;
    }
    const Position carried = hero.body.feet - from;
    const bool fights = stage.has_fights || !(hero.abilities & attack_abilities).empty();
    const Input steering = fights ? begin_attacks(state, input, stage) : input;
    advance(hero, stage.physics, steering, obstacles, events);
    hero.held = steering;
    if (hero.body.on_floor && !was_on_floor) {
        hero.has_double_jumped = false;
        report(events, EventKind::land, hero);
    }
    if (stage.has_reactive_platforms && hero.body.on_floor) {
        step_on_platforms(state, stage, obstacles, events);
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
    }
    hash = hash_fight(hash, state.fight);
    return hash_of(hash, state.world.checkpoint.value_or(Id{~0U}).bits,
                   state.world.exit.value_or(~0U));
}

} // namespace ghostline
