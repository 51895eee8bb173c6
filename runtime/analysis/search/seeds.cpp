#include "search/seeds.h"

#include "search/casual_route.h"

namespace ghostline {
namespace {

/// Those that are casual as they stand come first, as they need no search. Then the shortest.
std::vector<Inputs> kept_seeds(const Stage& stage, const Area& area, Effort& effort) {
    if (!stage.spawn) {
        return {};
    }
    std::vector<Inputs> seeds = arriving_routes(stage, area);
    Runner runner(stage, *stage.spawn, effort);
    std::stable_partition(seeds.begin(), seeds.end(), [&](const Inputs& seed) {
        return is_casual(runner, with_time_to_react(seed));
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
        if ((finding.outcome != Outcome::not_found && finding.outcome != Outcome::needs_fight) ||
            (request.should_stop && request.should_stop())) {
            break;
        }
    }
    return finding;
}

Finding find_route_in(const Stage& stage, const Area& area, RouteRequest request) {
    if (request.style == RouteStyle::casual) {
        return find_casual_route_in(stage, area, std::move(request));
    }
    request.earlier = best_kept_route(stage, area);
    return find_route(stage, request);
}

} // namespace ghostline
