#include "checks/matrix_promise.h"

#include "base/text.h"
#include "rooms/matrix.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Leaves out those that have been deleted. One that is not named is the area's own.
std::vector<Loadout> promised_loadouts(const Project& project, const Area& area,
                                       const EveryVariant& promise) {
    std::vector<Loadout> all = loadouts_for(project, area);
    if (promise.loadouts.empty()) {
        return all;
    }
    std::vector<Loadout> promised;
    for (const Ref<Loadout> named : promise.loadouts) {
        const auto found = named.id ? std::ranges::find(all, named.id, &Loadout::id) : all.begin();
        if (found != all.end()) {
            promised.push_back(*found);
        }
    }
    return promised;
}

} // namespace

std::string describe(const Project& project, const Area& area, const EveryVariant& promise) {
    std::vector<std::string> names;
    for (const Loadout& loadout : promised_loadouts(project, area, promise)) {
        names.push_back(loadout.name);
    }
    return fmt::format("{} {}{}", promise.trip ? describe(area, *promise.trip) : "Every trip",
                       promise.is_casual ? "is always casual" : "always has a route",
                       promise.loadouts.empty()
                           ? ""
                           : " with " + (names.empty() ? "a deleted loadout" : join(names, ", ")));
}

Verdict judge_matrix(const Project& project, const Area& area, const EveryVariant& promise,
                     const ShouldStop& should_stop) {
    std::vector<Trip> trips = trips_of(area);
    std::erase_if(trips, [&](Trip trip) { return promise.trip && trip != promise.trip; });
    const std::vector<Loadout> loadouts = promised_loadouts(project, area, promise);
    if (trips.empty() || loadouts.size() < promise.loadouts.size()) {
        return {.reason = trips.empty() ? "the area has no such trip"
                                        : "the project has no such loadout"};
    }
    const VariantSample sample = sample_variants(area);
    const Grade enough = promise.is_casual ? Grade::casual : Grade::expert;
    for (const Trip trip : trips) {
        for (const Loadout& loadout : loadouts) {
            const MatrixCell cell = judge_cell(project, area, sample,
                                               {{loadout.id},
                                                trip,
                                                enough,
                                                promise.is_casual ? Grade::expert : Grade::none,
                                                should_stop});
            if (cell.grade > enough) {
                return {.reason =
                            fmt::format("{} with {}, {}: {}", describe(area, trip), loadout.name,
                                        sample.variants[cell.variant].name, describe(cell)),
                        .witness =
                            Witness{{cell.scenario}, area.settings.abilities, cell.finding.inputs}};
            }
        }
    }
    return {.severity = Severity::pass,
            .reason = fmt::format("{} with {}, over {}", counted(trips.size(), "trip"),
                                  counted(loadouts.size(), "loadout"), describe(sample))};
}

} // namespace ghostline
