// Which searches run, in what order and how hard. The numbers here were chosen by the benchmark.
#pragma once

#include "search/leader.h"

namespace ghostline {

/// Keeps all of the earlier route up to just before its break, and then less and less of it.
void back_off_from_break(const Hunt& hunt, Leader& leader, const RouteRequest& request);

/// Gives up as soon as the coarse searches come no nearer. Returns their closest approach.
Inputs sweep_for_route(const Hunt& hunt, Leader& leader, RouteStyle style, const Outset& outset);

/// Until the leader has a route, there is nothing left to try, or `patience` is spent.
void find_some_route(const Hunt& hunt, Leader& leader, const RouteRequest& request, Work patience);

/// The same searches from any moment, for a hunt with a goal of its own.
Foray seek(const Hunt& hunt, const Moment& from, Work patience);

/// Spends `polish` on the leader's route. The hunt's field was made from `map` and `plan`.
void polish_route(const Hunt& hunt, const TerrainMap& map, FieldPlan plan, Leader& leader,
                  const RouteRequest& request, Work polish);

} // namespace ghostline
