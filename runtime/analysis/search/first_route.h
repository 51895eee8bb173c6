// Finds some route quickly, however clumsy: a greedy best-first search that prefers new ground.
#pragma once

#include "search/hunt.h"

namespace ghostline {

/// Runs until it arrives, has tried every state at this grain, or has done `stamina` of work
/// without coming nearer.
/// It may set out from any moment of `outset` after its kept ticks, and favours the furthest.
Foray find_first_route(const Hunt& hunt, const Grain& grain, const Outset& outset, Work stamina);

} // namespace ghostline
