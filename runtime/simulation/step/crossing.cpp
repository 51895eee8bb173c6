#include "step/crossing.h"

namespace ghostline {
namespace {

void back_out_of_solids(State& state, Point back, const Stage& stage) {
    Body& body = state.hero.body;
    const Position from = body.feet;
    const int furthest = 2 * whole_pixels(std::max(2 * stage.shape.half_width, stage.shape.height));
    for (int distance = 0; distance <= furthest; ++distance) {
        body.feet = from + to_position(back * distance);
        const Obstacles obstacles(stage, body.feet, 0, state.world.devices);
        if (!obstacles.overlaps_solid(box_of(body, stage.shape))) {
            return;
        }
    }
    body.feet = from;
}

} // namespace

Entrant crossing_from(const State& state, const Area& area, const Opening& opening) {
    Entrant entrant{state.hero, state.fight.fighter, opposite(opening.side)};
    Hero& hero = entrant.hero;
    hero.body.feet = hero.body.feet - to_position(find_neighbour(area, opening.area)->shift);
    hero.fate = Fate::running;
    hero.vias_passed = 0;
    // The next room has its own clock, and says what the hero has.
    hero.keys = {};
    set_powers(hero, {});
    Fighter& fighter = entrant.fighter;
    fighter.gun = {};
    for (int* tick : {&fighter.hurt_at, &fighter.grazed_at, &fighter.attack_began}) {
        *tick = std::max(long_ago, *tick - state.tick);
    }
    return entrant;
}

bool is_by_an_opening(const Body& body, const Stage& stage) {
    const Box near = Box(box_of(body, stage.shape))
                         .grown(2 * std::max(stage.shape.height, 2 * stage.shape.half_width));
    return std::ranges::any_of(stage.triggers.all(), [&](const Fixture& trigger) {
        return trigger.contact == Contact::shins && trigger.box.overlaps(near);
    });
}

void let_in(State& state, const Entrant& entrant, const Stage& stage) {
    const Hero resting = std::exchange(state.hero, entrant.hero);
    Hero& hero = state.hero;
    hero.keys = resting.keys;
    set_powers(hero, powers_of(resting));
    if (moveset_of(hero) != stage.moveset) {
        hero.moves = resting.moves;
        hero.body.low = false;
    }

    const Fighter fresh = std::exchange(state.fight.fighter, entrant.fighter);
    Fighter& fighter = state.fight.fighter;
    fighter.gun = fresh.gun;
    fighter.health = std::min(fighter.health, fresh.health);
    fighter.mana = std::min(fighter.mana, fresh.mana);
    if ((hero.abilities & attack_abilities).empty()) {
        fighter.attack = Attack::none;
        fighter.aim = {};
    }
    back_out_of_solids(state, outwards(entrant.side), stage);
}

} // namespace ghostline
