// Shortens a route: a beam search that moves all its states on together, a few ticks at a time,
// and keeps the most promising of every kind.
#pragma once

#include "search/runner.h"
#include "search/search_context.h"

namespace ghostline {

struct BeamPlan {
    Grain grain;
    /// The states kept after each step.
    int width = 0;
    /// Speed towards the exit counts as if it lasted this many ticks.
    int momentum_ticks = 0;
    /// The price of each better state in the same niche.
    Cost crowding = 0;
    /// The price of each tick since a niche was first entered. It drains the beam out of dead ends.
    Cost staleness = 0;
};

/// Looks for a route that is shorter than `route` and shares its first `kept_ticks`.
SearchResult run_beam(const SearchContext& context, const BeamPlan& plan, const Inputs& route,
                      int kept_ticks);

/// A beam leaves in whatever did no harm, such as twitches of the stick. This takes out each press
/// and tick after `kept_ticks` without which `route` arrives as soon.
Inputs trim_route(Runner& runner, Inputs route, int kept_ticks);

} // namespace ghostline
