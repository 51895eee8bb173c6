// Seeded projects that are crowded with every kind of terrain and device, for random play.
#pragma once

#include "model/project.h"

namespace ghostline::godot_test {

/// Areas that stand alone, each with its own tuning and abilities.
Project playgrounds(Moveset moveset, unsigned seed, int count);

/// Six small rooms that lie against each other. One has the other moveset.
Project playground_world(Moveset moveset, unsigned seed);

/// Small rooms with doors and optional entities, which a random map joins.
Project playground_map(Moveset moveset, unsigned seed);

} // namespace ghostline::godot_test
