// Finds a route by trial and error. An orderly search drops a state that is a pixel better than
// one that it has met, holds inputs for round numbers of ticks, and can spend all that it has on
// one hopeless jump. Random play has none of those faults, so it has the last turn. It is seeded.
#pragma once

#include "search/search_context.h"

namespace ghostline {

/// Plays on from states all over the stage, beginning with those of `run`. It ends with the
/// effort, or after `stall_limit` of work in which it has entered no new cell.
SearchResult play_at_random(const SearchContext& context, std::span<const Input> run,
                            Work stall_limit);

} // namespace ghostline
