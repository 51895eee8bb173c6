// Platforms that wait for a rider.
#pragma once

#include "stage/state.h"

namespace ghostline {

/// Starts the path of each waiting platform that the hero stands on.
void start_platforms_underfoot(State& state, const Obstacles& obstacles, Events* events);

} // namespace ghostline
