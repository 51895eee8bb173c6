#include "search/best_route.h"

#include "replay/trace.h"
#include "search/casual_route.h"

namespace ghostline {

void BestRoute::consider(SearchResult result) {
    if (result.arrives ? accepts_route(result.inputs) : accepts_approach(result)) {
        best_ = {result.arrives ? Outcome::found : Outcome::not_found, std::move(result.inputs)};
        if (request_.on_progress) {
            request_.on_progress(best_);
        }
    }
}

/// Replays it as a ghost would be, and drops any inputs after the exit.
bool BestRoute::accepts_route(Inputs& inputs) {
    const Trace trace = replay(runner_.stage(), start_, inputs);
    if (trace.fate != Fate::exit) {
        return false;
    }
    inputs.resize(trace.ticks());
    const bool is_casual = request_.style == RouteStyle::casual;
    const Cost cost = is_casual ? casual_cost(runner_, inputs) : trace.ticks() * cost_of_tick;
    if (best_.found() && cost >= cost_) {
        return false;
    }
    cost_ = cost;
    return true;
}

bool BestRoute::accepts_approach(const SearchResult& result) {
    if (best_.found() || result.remaining >= cost_) {
        return false;
    }
    cost_ = result.remaining;
    return true;
}

} // namespace ghostline
