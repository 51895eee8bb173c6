// A classic hero may make several ticks of its own in each of ours, as its game does. Recordings
// and .inputs files count those.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// How many it makes in each of ours: 1 to 4.
int hero_steps(const Project& project, const Area& area);

/// As if time passed `steps` times more slowly, so that each tick is one of the hero's.
Tuning slowed(Tuning tuning, int steps);
Stage compile_slowed(const Project& project, Area area);

/// Each that many times over.
Inputs repeated(const Inputs& inputs, int steps);
/// The other way. Empty if a button changes within one of our ticks.
std::optional<Inputs> unrepeated(const Inputs& inputs, int steps);

} // namespace ghostline
