// The best that the searches for one route have come up with.
#pragma once

#include "search/finder.h"
#include "search/search_context.h"

namespace ghostline {

/// It replays every route before it accepts or reports it.
class BestRoute {
public:
    BestRoute(Runner& runner, Point start, const RouteRequest& request)
        : runner_(runner), start_(start), request_(request) {}

    const Finding& best() const { return best_; }

    /// Takes it and reports it, if it is better.
    void consider(SearchResult result);

private:
    bool accepts_route(Inputs& inputs);
    bool accepts_approach(const SearchResult& result);

    Runner& runner_;
    Point start_;
    const RouteRequest& request_;
    Finding best_;
    /// Of the route or, without one, of what remains after the closest approach.
    Cost cost_ = SearchResult{}.remaining;
};

} // namespace ghostline
