// Makes a route that has been found shorter or, if it is casual, calmer.
#pragma once

#include "search/best_route.h"

namespace ghostline {

/// Spends `polish` on improving the best route. The context's field was made from `map` and `plan`.
void polish_route(const SearchContext& context, const TerrainMap& map, FieldPlan plan,
                  BestRoute& best_route, const RouteRequest& request, Work polish);

} // namespace ghostline
