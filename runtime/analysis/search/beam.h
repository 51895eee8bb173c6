// Shortens a route: a beam search that moves all its states on together, a few ticks at a time,
// and keeps the most promising of every kind.
#pragma once

#include "search/search_context.h"

namespace ghostline {

struct BeamPlan {
    Resolution resolution;
    /// The states kept after each step.
    int width = 0;
    /// Speed towards the exit counts as if it lasted this many ticks.
    int momentum_ticks = 0;
    /// The price of each better state in the same niche.
    Cost crowding = 0;
    /// The price of each tick since a niche was first entered. It drains the beam out of dead ends.
    Cost staleness = 0;
    InputsTried inputs = InputsTried::useful;
};

/// Looks for a route that is shorter than `route` and shares its first `kept_ticks`.
SearchResult run_beam(const SearchContext& context, const BeamPlan& plan, const Inputs& route,
                      int kept_ticks);

} // namespace ghostline
