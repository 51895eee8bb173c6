// A generous look at whether the hero's body fits along any way to an exit, between the walls and
// the killzones that never move. It takes the hero to be able to fly.
#pragma once

#include "distances/terrain_map.h"

namespace ghostline {

/// No proof: a very fast hero can cut a corner between two ticks. False where it cannot tell.
bool seems_too_tight(const Stage& stage, const TerrainMap& map, Position start, Effort& effort);

} // namespace ghostline
