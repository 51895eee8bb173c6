// What `step` and the game ask of fighting. docs/encounters.md gives the rules.
#pragma once

#include "stage/stage.h"
#include "stage/state.h"

namespace ghostline {

/// False where a tick can leave fighting out altogether.
inline bool is_embattled(const Stage& stage, const Hero& hero) {
    return stage.arena.has_fights || !(hero.abilities & attack_abilities).empty();
}

/// As it is at `tick`, before anything has moved.
Fight start_fight(const Arena& arena, const HeadStart& head_start, int tick = 0);

/// What a run that begins here need not do again.
HeadStart progress_of(const Fight& fight, const Arena& arena);

/// Before the hero moves: begins attacks, and returns the buttons that rooting leaves to the
/// moveset.
Input begin_attacks(State& state, Input input, const Stage& stage);

/// After the hero has moved: attacks, bullets, enemies, drops, waves and locks, in that order.
/// `carried` is how far a platform moved the hero.
void advance_fight(State& state, Input input, Velocity carried, const Stage& stage, Events* events);

/// A whole tick in which the hero stays where it is and takes no part.
void step_without_hero(State& state, const Stage& stage);

std::uint64_t hash_fight(std::uint64_t hash, const Fight& fight);

/// True if it has or can come to have an armour that lets blows through. Of an enemy in play, give
/// its armour and the rules that it has used.
inline bool can_come_to_harm(const Breed& breed, Armour armour, std::uint32_t rules_used) {
    for (std::size_t index = 1; index < breed.conducts.size(); ++index) {
        const Conduct& rule = breed.conducts[index];
        if (rule.swaps == Behaviour::damage_taken && rule.armour != Armour::invulnerable &&
            (rules_used >> (index - 1) & 1) == 0) {
            return true;
        }
    }
    return armour != Armour::invulnerable;
}

inline bool can_be_beaten(const Breed& breed) {
    return can_come_to_harm(breed, breed.conducts.front().armour, 0);
}

} // namespace ghostline
