// Finds a casual route as a player learns one. It plays random legs from each footing that it has
// reached forgivingly. A leg that gets somewhere new but is too tight is tried again and again with
// small changes, and each that leaves it more forgiving is kept. It is seeded.
#pragma once

#include "search/search_context.h"

namespace ghostline {

/// Begins with the landings of a casual search's closest approach, and ends with the effort.
SearchResult practise(const SearchContext& context, const SearchResult& nearest);

} // namespace ghostline
