// What the route finder asks of a hero. Its moveset answers.
#pragma once

#include "hero/hero.h"

namespace ghostline {

Mobility mobility_of(const Physics& physics, const BodyShape& shape, Upgrades powers);

/// Leaves out every input that would do nothing, or the same as another.
Choices useful_inputs(const Hero& hero);

/// What is held, less the buttons that have done their work.
Input carry_on(const Hero& hero);

/// Changes whenever there is something new to decide, as on landing or at the end of a dash.
std::uint32_t situation_of(const Hero& hero);

/// Equal for heroes so alike that a search need follow only one of them. It leaves out their
/// upgrades.
std::uint64_t duplicate_key(const Hero& hero, const Grain& grain);

/// movesets/moveset.h says what it means.
bool presses_on(const Hero& hero, Input input);

/// How much higher the hero can get before it next lands.
Length rise_left(const Hero& hero, const Physics& physics);

} // namespace ghostline
