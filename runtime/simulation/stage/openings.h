// What the rooms next door change about a stage: its edges, and the ways out through them.
#pragma once

#include "body/fixtures.h"
#include "geometry/borders.h"
#include "model/area.h"

namespace ghostline {

/// With no wall along an edge that a neighbour lies against.
Borders borders_of(const Area& area);

/// Adds a way out for each opening and each edge that is an exit, and what is left of the walls.
/// The area's own solids are in `platforms` already.
void add_edge_fixtures(const Area& area, Length body_width, std::vector<Fixture>& platforms,
                       std::vector<Fixture>& triggers);

} // namespace ghostline
