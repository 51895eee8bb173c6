// The searches for a route through a stage with pickups, any of which may be needed, worth a
// detour, or a waste of time.
#pragma once

#include "search/best_route.h"

namespace ghostline {

/// Finds a route and polishes it, with fields that send the hero for one set of pickups after
/// another.
void search_with_upgrades(Runner& runner, const StateSpace& space, const TerrainMap& map,
                          BestRoute& best_route, const RouteRequest& request);

} // namespace ghostline
