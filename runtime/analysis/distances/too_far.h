// A generous bound on how far a hero can jump. It is no proof, but it saves a long search.
#pragma once

#include "distances/terrain_map.h"

namespace ghostline {

/// True if no chain of flights, each a tenth beyond the longest from a level run-up, leads from
/// `start` to an exit. Some heroes gather speed from ledge to ledge, so the flights are stretched
/// further for `top_speed`, the greatest `flying_speed` that a search of the whole stage has met.
bool seems_too_far(const Stage& stage, const TerrainMap& map, Position start, Speed top_speed,
                   Effort& effort);

} // namespace ghostline
