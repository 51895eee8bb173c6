#include "checks/arrivals.h"

#include <fmt/core.h>

#include <set>

namespace ghostline {
namespace {

/// A platform, a switch or an upgrade that is not there is the likeliest reason for a failure that
/// the drawn area lacks.
std::string describe_variant(const Project& project, const Area& area, const Variant& variant) {
    for (const VariantChange& departure : variant) {
        const Entity* entity = find_entity(area, departure.entity);
        if (departure.is_absent && is_one_of<Platform, Lever, Upgrade>(*entity)) {
            return fmt::format("with seed {}, which leaves out the {} at {}, {}, ", project.seed,
                               kind_of(entity->kind), entity->position.x, entity->position.y);
        }
    }
    return varies(area) ? fmt::format("with seed {}, ", project.seed) : "";
}

/// Terrain makes openings by accident too, so one that nobody comes in by is held to nothing.
bool is_unmeant(const Area& area, const Stop& supposed, const std::set<Id>& real_ways_in) {
    return find_opening(area, supposed.circumstances.scenario.trip.from.id) != nullptr &&
           (!real_ways_in.empty() || supposed.way_out() == nullptr);
}

} // namespace

std::vector<Arrival> arrivals_at(const Project& project, const Area& area, const Tour& tour) {
    std::vector<Arrival> arrivals;
    std::set<std::uint64_t> seen;
    std::set<Id> ways_in;
    for (const Stop* each : stops_at(tour, area.id)) {
        const Stop& stop = *each;
        // One that has to fetch an upgrade and die is judged as it comes in again.
        if (stop.way_out() == nullptr && stop.legs.back().is_retry) {
            continue;
        }
        const Id door = stop.circumstances.scenario.trip.from.id;
        if (stop.likelihood != Likelihood::supposed) {
            ways_in.insert(door);
        } else if (ways_in.contains(door) || is_unmeant(area, stop, ways_in)) {
            continue;
        }
        Area played = as_played(project, area, stop.circumstances);
        Stage stage = stage_of(project, played, stop.circumstances);
        Stage anywhere = stage;
        anywhere.upgrades = loadout_of(project, played).upgrades;
        anywhere.facing = Facing::right;
        const std::uint64_t layout = with_spawn(std::move(anywhere), {}).hash;
        if (stage.spawn && seen.insert(stage.hash).second) {
            const std::string way_in = describe_way_in(project, tour, stop);
            arrivals.push_back(
                {stop, std::move(played), std::move(stage), layout,
                 describe_variant(project, area, stop.circumstances.scenario.variant) +
                     (way_in.empty() ? "" : "coming in " + way_in + ", "),
                 left_behind(tour, stop) != Upgrades{}});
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
