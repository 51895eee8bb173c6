// A kept route may know a way that no search finds, or may lead a search astray. So each has a
// turn.
#pragma once

#include "search/finder.h"

namespace ghostline {

/// Searches with each seed as the earlier route until one leads to a route: the request's own, the
/// area's kept routes that arrive from the spawn, and at last none. For a request from the spawn.
Finding find_casual_route_in(const Stage& stage, const Area& area, RouteRequest request);

/// The same in the request's style. A fast search starts from the shortest kept route.
Finding find_route_in(const Stage& stage, const Area& area, RouteRequest request);

} // namespace ghostline
