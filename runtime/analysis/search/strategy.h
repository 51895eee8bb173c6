// Which searches look for a first route, in what order and how hard. The numbers here were chosen
// by the benchmark.
#pragma once

#include "search/best_route.h"

namespace ghostline {

/// Keeps all of the earlier route up to just before its break, and then less and less of it.
void back_off_from_break(const SearchContext& context, BestRoute& best_route,
                         const RouteRequest& request);

/// Gives up as soon as the coarse searches come no nearer. Returns their closest approach.
Inputs sweep_for_route(const SearchContext& context, BestRoute& best_route, RouteStyle style,
                       const SearchStart& origin);

enum class Prospect : std::uint8_t {
    open,
    /// No other field would do better.
    hopeless
};

/// Until a route is found, there is nothing left to try, or `patience` is spent.
Prospect find_some_route(const SearchContext& context, const TerrainMap& map, BestRoute& best_route,
                         const RouteRequest& request, Work patience);

/// The same searches from any moment, for a search with a goal of its own.
SearchResult search_from_moment(const SearchContext& context, const Moment& from, Work patience);

} // namespace ghostline
