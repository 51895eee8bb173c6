// The part of finder.h that sets out from an area's kept routes.
#include "replay/ending.h"
#include "search/casual_route.h"
#include "search/finder.h"

namespace ghostline {
namespace {

/// Empty unless it arrives from the spawn, within that many ticks.
std::optional<int> ticks_to_arrive(const Stage& stage, const Route& route,
                                   int most_ticks = INT32_MAX) {
    if (!stage.spawn || start_of(route, stage) != stage.spawn) {
        return std::nullopt;
    }
    const State end = end_of_run(stage, *stage.spawn, route.inputs, most_ticks);
    return end.hero.fate == Fate::exit ? std::optional(end.tick) : std::nullopt;
}

/// Those that arrive, each cut off at the exit. Any that is casual as it stands comes first, as it
/// needs no search. Then the shortest.
std::vector<PackedInputs> kept_seeds(const Stage& stage, const Area& area, Effort& effort) {
    std::vector<PackedInputs> seeds;
    for (const Shared<Route>& route : area.routes) {
        if (const std::optional<int> ticks = ticks_to_arrive(stage, *route)) {
            seeds.emplace_back(route->inputs.unpacked(*ticks));
        }
    }
    std::ranges::stable_sort(seeds, {}, &PackedInputs::ticks);
    if (seeds.size() > 1) {
        Runner runner(stage, *stage.spawn, effort);
        const auto casual = std::ranges::find_if(seeds, [&](const PackedInputs& seed) {
            return is_casual(runner, with_time_to_react(seed.unpacked()));
        });
        if (casual != seeds.end()) {
            std::rotate(seeds.begin(), casual, casual + 1);
        }
    }
    return seeds;
}

} // namespace

Inputs best_kept_route(const Stage& stage, const Area& area) {
    const Route* best = nullptr;
    int fewest = INT32_MAX;
    for (const Shared<Route>& route : area.routes) {
        if (const std::optional<int> ticks = ticks_to_arrive(stage, *route, fewest - 1)) {
            best = &*route;
            fewest = *ticks;
        }
    }
    return best != nullptr ? best->inputs.unpacked(fewest) : Inputs{};
}

Finding find_casual_route_in(const Stage& stage, const Area& area, RouteRequest request) {
    Effort effort(request.should_stop);
    std::vector<PackedInputs> seeds = kept_seeds(stage, area, effort);
    if (!request.earlier.empty()) {
        const PackedInputs earlier = request.earlier;
        std::erase(seeds, earlier);
        seeds.insert(seeds.begin(), earlier);
    }
    seeds.emplace_back();
    request.style = RouteStyle::casual;
    Finding finding;
    for (const PackedInputs& seed : seeds) {
        request.earlier = seed.unpacked();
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
