// What `step` and the game ask of fighting. docs/encounters.md and bullets.md give the rules.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Gives the state its fight as it begins, with the devices that the head start has set off.
void start_fight(State& state, const Stage& stage, const HeadStart& head_start);

/// Those that are set off when a run begins, such as gates that wait for nothing.
DeviceStates devices_at_start(const Stage& stage);

/// What a run that begins here need not do again.
HeadStart progress_of(const State& state, const Stage& stage);

/// Before the hero moves: begins attacks, and returns the buttons that are left for the moveset. A
/// hammer or aiming holds the hero still.
Input begin_attacks(State& state, Input input, const Stage& stage);

/// After the hero has moved: attacks, bullets, enemies, drops, waves and locks, in that order.
/// `from` is where its feet were, and `carried` how much of the way a platform moved it.
void advance_fight(State& state, Input input, Position from, Velocity carried, const Stage& stage,
                   Events* events);

/// A whole tick in which the hero stays where it is and takes no part.
void step_without_hero(State& state, const Stage& stage);

std::uint64_t hash_fight(std::uint64_t hash, const Fight& fight);

} // namespace ghostline
