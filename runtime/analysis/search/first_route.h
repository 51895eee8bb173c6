// Finds some route quickly, however clumsy: a greedy best-first search that prefers new ground.
#pragma once

#include "search/search_context.h"

namespace ghostline {

/// Runs until it arrives, has tried every state at this resolution, or has done `stall_limit` of
/// work without coming nearer. It may set out from any moment of `origin` after its kept ticks, and
/// favours the furthest.
SearchResult find_first_route(const SearchContext& context, const Resolution& resolution,
                              const SearchStart& origin, Work stall_limit,
                              InputsTried inputs = InputsTried::useful);

} // namespace ghostline
