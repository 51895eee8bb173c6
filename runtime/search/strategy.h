// Which searches run, in what order and how hard. The numbers here were chosen by the benchmark.
#pragma once

#include "search/leader.h"

namespace ghostline {

/// Until the leader has a route, there is nothing left to try, or the space's patience is spent.
void find_some_route(const Hunt& hunt, Leader& leader, const RouteRequest& request);

/// Spends the request's polish on the leader's route.
void polish_route(const Hunt& hunt, Leader& leader, const RouteRequest& request);

} // namespace ghostline
