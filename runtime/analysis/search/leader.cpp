#include "search/leader.h"

#include "replay/trace.h"
#include "search/casual_route.h"

namespace ghostline {

void Leader::consider(Foray foray) {
    if (foray.arrives ? accepts_route(foray.inputs) : accepts_approach(foray)) {
        best_ = {foray.arrives ? Outcome::found : Outcome::not_found, std::move(foray.inputs)};
        if (request_.on_progress) {
            request_.on_progress(best_);
        }
    }
}

/// Replays it as a ghost would be, and drops any inputs after the exit.
bool Leader::accepts_route(Inputs& inputs) {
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

bool Leader::accepts_approach(const Foray& foray) {
    if (best_.found() || foray.remaining >= cost_) {
        return false;
    }
    cost_ = foray.remaining;
    return true;
}

} // namespace ghostline
