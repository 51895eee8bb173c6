// The searches for a route through a stage with pickups or errands, any of which may be needed,
// worth a detour, or a waste of time.
#pragma once

#include "search/best_route.h"

namespace ghostline {

/// Finds a route and polishes it, with fields that send the hero on one plan of errands after
/// another, and for one set of pickups after another.
void search_with_detours(Runner& runner, const StateSpace& space, const TerrainMap& map,
                         Point start, BestRoute& best_route, const RouteRequest& request);

} // namespace ghostline
