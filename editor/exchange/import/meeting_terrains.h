// Terrains that a file gives transition tiles between.
#pragma once

#include "model/project.h"

namespace ghostline {

/// Joins the terrains whose sets show each other. Of two, the one with more such tiles lies over
/// the other.
void join_terrains_that_meet(std::vector<Terrain>& terrains, const Project& project);

} // namespace ghostline
