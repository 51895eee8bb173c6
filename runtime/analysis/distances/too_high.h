// A generous bound on how high a hero can get. It is no proof, but it saves a long search.
#pragma once

#include "distances/terrain_map.h"

namespace ghostline {

constexpr Length generous_rise(Length rise) {
    return rise + rise / 2;
}

/// True if no chain of jumps, each half as high again as the best and far longer, leads through
/// the vias to an exit. An exit that lies above the start counts only after a landing, so the
/// caller has to try the first flight itself.
bool seems_too_high(const Stage& stage, const TerrainMap& map, const Hero& start, Effort& effort);

} // namespace ghostline
