// Hashes of what an answer depends on, so that the editor works it out again only when it must.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Of all that scenarios depend on. `stage` is the area's.
std::uint64_t hash_for_scenarios(const Project& project, const Area& area, const Stage& stage);

/// Of all that an area's faults and its place on the map depend on in other areas.
std::uint64_t hash_destinations(const Project& project);

/// Adds the route to `hash`.
std::uint64_t hash_route(std::uint64_t hash, const Route& route);

/// Of everything that `check_area` reads. `stage` is the area's.
std::uint64_t hash_for_check(const Project& project, const Area& area, const Stage& stage);

} // namespace ghostline
