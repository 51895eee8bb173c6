#include "checks/arrivals.h"

#include <fmt/core.h>

#include <set>

namespace ghostline {

std::vector<Arrival> arrivals_at(const Project& project, const Area& area, const Tour& tour) {
    std::vector<Arrival> arrivals;
    std::set<std::uint64_t> seen;
    std::set<Id> ways_in;
    for (const Stop& stop : tour.stops) {
        if (stop.area != area.id) {
            continue;
        }
        const Id door = stop.circumstances.scenario.trip.from.id;
        if (stop.likelihood != Likelihood::supposed) {
            ways_in.insert(door);
        } else if (ways_in.contains(door)) {
            continue;
        }
        Area played = as_played(project, area, stop.circumstances);
        Stage stage = compile(project, played);
        Stage anywhere = stage;
        anywhere.facing = Facing::right;
        const std::uint64_t layout = with_spawn(std::move(anywhere), {}).hash;
        stage = with_upgrades(std::move(stage), stop.circumstances.carried);
        if (stage.spawn && seen.insert(stage.hash).second) {
            const std::string way_in = describe_way_in(project, stop);
            arrivals.push_back({stop, std::move(played), std::move(stage), layout,
                                (varies(area) ? fmt::format("with seed {}, ", project.seed) : "") +
                                    (way_in.empty() ? "" : "coming in " + way_in + ", ")});
        }
    }
    return arrivals;
}

std::vector<const Arrival*> those_carrying(Carrying extreme, const std::vector<Arrival>& arrivals) {
    std::vector<const Arrival*> chosen;
    for (const Arrival& arrival : arrivals) {
        const auto settles_it = [&](const Arrival& other) {
            return &other != &arrival && other.layout == arrival.layout &&
                   other.stage.spawn == arrival.stage.spawn &&
                   other.severity() >= arrival.severity() && other.carried() != arrival.carried() &&
                   (extreme == Carrying::least ? arrival.carried().covers(other.carried())
                                               : other.carried().covers(arrival.carried()));
        };
        if (std::ranges::none_of(arrivals, settles_it)) {
            chosen.push_back(&arrival);
        }
    }
    return chosen;
}

} // namespace ghostline
