// Whether a player can always leave an area: from each way in, and from wherever they can get to.
#pragma once

#include "checks/arrivals.h"

namespace ghostline {

/// Empty if the area has no way in or no way out at all, which its layout says.
std::optional<Verdict> judge_ways_in(const std::vector<Arrival>& arrivals,
                                     const ShouldStop& should_stop);

/// One for each trap, which passes if the area accepts it, or one to say that none was found.
std::vector<Verdict> judge_traps(const std::vector<Arrival>& arrivals,
                                 const ShouldStop& should_stop);

/// For a search that found a route. `holds` says whether that bears the claim out.
Verdict verdict_of_route(const Arrival& arrival, const Finding& finding, bool holds);

/// A failure for a search that found no route, with the reason if one can be told.
Verdict no_route(const Arrival& arrival, const Stage& stage, RouteStyle style,
                 const Finding& finding, const ShouldStop& should_stop);

} // namespace ghostline
