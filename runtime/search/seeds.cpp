#include "search/seeds.h"

#include "replay/trace.h"
#include "search/timing.h"

namespace ghostline {
namespace {

/// Those that are casual as they stand come first, as they need no search. Then the shortest.
std::vector<Inputs> kept_seeds(const Stage& stage, const Area& area, Effort& effort) {
    std::vector<Inputs> seeds;
    if (!stage.spawn) {
        return seeds;
    }
    for (const Shared<Route>& route : area.routes) {
        const Trace trace = replay(stage, *stage.spawn, route->inputs);
        if (route->start.value_or(*stage.spawn) == *stage.spawn && trace.fate == Fate::exit) {
            seeds.emplace_back(route->inputs.begin(), route->inputs.begin() + trace.ticks());
        }
    }
    Runner runner(stage, *stage.spawn, effort);
    std::ranges::stable_sort(seeds, {}, &Inputs::size);
    std::stable_partition(seeds.begin(), seeds.end(), [&](const Inputs& seed) {
        return is_forgiving(runner, runner.start(), seed);
    });
    return seeds;
}

} // namespace

Finding find_casual_route_in(const Stage& stage, const Area& area, RouteRequest request) {
    Effort effort(request.should_stop);
    std::vector<Inputs> seeds = kept_seeds(stage, area, effort);
    if (!request.earlier.empty()) {
        std::erase(seeds, request.earlier);
        seeds.insert(seeds.begin(), request.earlier);
    }
    seeds.emplace_back();
    request.style = RouteStyle::casual;
    Finding finding;
    for (Inputs& seed : seeds) {
        request.earlier = std::move(seed);
        finding = find_route(stage, request);
        if (finding.outcome != Outcome::not_found ||
            (request.should_stop && request.should_stop())) {
            break;
        }
    }
    return finding;
}

} // namespace ghostline
