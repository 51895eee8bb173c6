#include "checks/world_report.h"

#include "base/text.h"
#include "checks/playthrough.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// One who only rattles a lock on the edge has not got in.
bool gets_in(const Stop& stop) {
    const auto goes_further = [](const Leg& leg) {
        const auto opens_a_lock = [](const Loot& each) { return !each.spent.empty(); };
        return leg.may_be_taken() &&
               (!leg.turns_back || std::ranges::any_of(leg.loot, opens_a_lock));
    };
    return stop.likelihood != Likelihood::supposed &&
           (stop.starts_inside || std::ranges::any_of(stop.legs, goes_further));
}

int count_keys(Keys keys) {
    return keys.gold + keys.red + keys.blue + keys.green;
}

/// What a player has picked up on the way to a stop. A key counts though it has been used.
struct Phase {
    int pickups = 0;
    std::uint64_t bits = 0;
    std::string name;

    auto operator<=>(const Phase&) const = default;
};

Phase phase_of(const Stop& stop, Moveset moveset) {
    Upgrades had = stop.circumstances.carried;
    had.keys = stop.keys_found;
    const std::string things = describe(had, moveset);
    return {std::popcount(had.abilities.bits) + (had.jump_height > 0 ? 1 : 0) +
                count_keys(had.keys),
            had.bits(), things.empty() ? "From the start" : "With " + things};
}

void add_phases(WorldReport& report, const Project& project, const Tour& tour) {
    const Moveset moveset = (*find_area(project, tour.stops.front().area))->settings.moveset;
    std::map<Id, Phase> earliest;
    for (const Stop& stop : std::span(tour.stops).first(tour.linked)) {
        if (gets_in(stop)) {
            const Phase phase = phase_of(stop, moveset);
            Phase& known = earliest.try_emplace(stop.area, phase).first->second;
            known = std::min(known, phase);
        }
    }
    std::set<Phase> phases;
    for (const auto& [area, phase] : earliest) {
        phases.insert(phase);
    }
    std::ranges::transform(phases, std::back_inserter(report.phases), &Phase::name);
    for (const auto& [area, phase] : earliest) {
        report.phase_of[area] = std::distance(phases.begin(), phases.find(phase));
    }
}

bool can_turn_back(const Stop& stop) {
    return std::ranges::any_of(stop.legs, [](const Leg& leg) {
        return leg.turns_back && !leg.is_retry && leg.may_be_taken();
    });
}

/// By any way round, and with anything that can be picked up on it.
bool can_get_to(const Tour& tour, std::size_t first, Id area) {
    std::vector<bool> is_seen(tour.stops.size());
    for (std::vector<std::size_t> waiting{first}; !waiting.empty();) {
        const Stop& stop = tour.stops[waiting.back()];
        waiting.pop_back();
        if (stop.area == area) {
            return true;
        }
        for (const Leg& leg : stop.legs) {
            for (const Link link : leg.next) {
                if (leg.may_be_taken() && !is_seen[link.stop]) {
                    is_seen[link.stop] = true;
                    waiting.push_back(link.stop);
                }
            }
        }
    }
    return false;
}

/// Each opening that somebody comes in by and cannot go back through, once.
std::vector<OneWay> find_one_ways(const Project& project, const Tour& tour, Id only = {}) {
    std::vector<OneWay> found;
    for (std::size_t index = 0; index < tour.linked; ++index) {
        const Stop& stop = tour.stops[index];
        const Id way_in = stop.circumstances.scenario.trip.from.id;
        if ((only && stop.area != only) || !way_in || !gets_in(stop) || can_turn_back(stop)) {
            continue;
        }
        const Opening* opening = find_opening(**find_area(project, stop.area), way_in);
        if (opening == nullptr) {
            continue;
        }
        auto known = std::ranges::find_if(found, [&](const OneWay& each) {
            return each.into == stop.area && each.opening == way_in;
        });
        known =
            known != found.end() ? known : found.insert(known, {opening->area, stop.area, way_in});
        known->has_way_round = known->has_way_round && can_get_to(tour, index, opening->area);
    }
    return found;
}

std::string name_of_area(const Project& project, Id area) {
    const Area* found = find_record(project.areas, area);
    return found != nullptr ? in_quotes(found->name) : "a deleted area";
}

Point place_of(const Project& project, const OneWay& one_way) {
    return find_opening(**find_area(project, one_way.into), one_way.opening)->span.centre();
}

std::string describe_milestone(const Project& project, const Area& area, const NotBefore& promise) {
    if (promise.needs == Milestone::area) {
        return name_of_area(project, promise.area.id);
    }
    return promise.needs == Milestone::key
               ? fmt::format("a {} key", name_of(promise.key))
               : describe(Lessons{{promise.ability}}, area.settings.moveset);
}

/// To the area, by any way that does not pass the milestone.
PlaythroughRequest way_round(const Tour& tour, Id area, const NotBefore& promise) {
    const auto has_passed = [&tour, promise](const Link& link, const Loot& loot) {
        const Stop& stop = tour.stops[link.stop];
        return std::array{stop.circumstances.carried.abilities.has(promise.ability),
                          loot.found[promise.key] > 0,
                          stop.area == promise.area.id && gets_in(stop)}[index_of(promise.needs)];
    };
    const auto avoids = [promise](const Device& device) {
        const auto* key = std::get_if<GiveKey>(&device.effect);
        return std::array{granted_by(device).abilities.has(promise.ability),
                          key != nullptr && key->color == promise.key,
                          false}[index_of(promise.needs)];
    };
    return {.is_goal =
                [&tour, area](std::size_t stop) {
                    return tour.stops[stop].area == area && gets_in(tour.stops[stop]);
                },
            .may_take = std::not_fn(has_passed),
            .avoids = avoids};
}

/// Empty unless the promise could never be broken, or never be kept.
std::string fault_of(const Project& project, const Tour& tour, const Area& area,
                     const NotBefore& promise) {
    if (promise.needs == Milestone::area &&
        (promise.area.id == area.id || find_shared(project.areas, promise.area.id) == nullptr)) {
        return "it names no other area that must come first";
    }
    if (promise.needs == Milestone::ability &&
        (area.settings.abilities | loadout_of(project, area).upgrades.abilities)
            .has(promise.ability)) {
        return "the hero has that here without picking it up";
    }
    const auto is_here = [&](const Stop& stop) { return stop.area == area.id && gets_in(stop); };
    return std::ranges::none_of(tour.stops, is_here) ? "nobody can get here at all" : "";
}

} // namespace

WorldReport report_on_world(const Project& project, const Tour& tour) {
    WorldReport report{.one_ways = find_one_ways(project, tour)};
    if (tour.linked > 0) {
        add_phases(report, project, tour);
    }
    return report;
}

std::vector<Verdict> describe_ways_back(const Project& project, const WorldReport& report) {
    constexpr std::size_t most_named = 5;
    std::vector<Verdict> verdicts;
    for (const bool has_way_round : {true, false}) {
        std::vector<std::string> ways;
        for (const OneWay& each : report.one_ways) {
            if (each.has_way_round == has_way_round) {
                ways.push_back(fmt::format("{} to {}", name_of_area(project, each.from),
                                           name_of_area(project, each.into)));
            }
        }
        const std::size_t count = ways.size();
        ways.resize(std::min(count, most_named));
        if (count > 0) {
            verdicts.push_back(
                {.severity = Severity::pass,
                 .claim =
                     has_way_round ? "One-way drops with a way round" : "Ways with no way back",
                 .reason =
                     join(ways, ", ") +
                     (count > most_named ? fmt::format(" and {} more", count - most_named) : "")});
        }
    }
    return verdicts;
}

Verdict judge_order(const TourSearches& searches, const Tour& tour, const Area& area,
                    const NotBefore& promise) {
    const Project& project = searches.project;
    if (std::string fault = fault_of(project, tour, area, promise); !fault.empty()) {
        return {.reason = std::move(fault)};
    }
    const std::string milestone = describe_milestone(project, area, promise);
    const PlaythroughRequest request = way_round(tour, area.id, promise);
    const bool starts_there =
        promise.needs == Milestone::area && tour.stops.front().area == promise.area.id;
    const std::optional<TourPath> path =
        starts_there ? std::nullopt : path_to_goal(tour, request, true);
    if (!path) {
        return {.severity = pass_if(!tour.is_unfinished),
                .reason = tour.is_unfinished ? "there are too many ways to follow them all"
                                             : "no way here was found without " + milestone};
    }
    const Stop& last = tour.stops[path->empty() ? 0 : path->back().second.stop];
    const Id way_in = last.circumstances.scenario.trip.from.id;
    Verdict verdict{.reason = fmt::format(
                        "a sequence break gets here {}without {}",
                        way_in ? fmt::format("by the {} ", describe_doorway(area, way_in)) : "",
                        milestone)};
    if (const Opening* opening = find_opening(area, way_in)) {
        verdict.place = opening->span.centre();
    }
    if (Playthrough run = play_through(searches, tour, request); run.outcome == Outcome::found) {
        verdict.reason += ", in " + format_seconds(run.ticks());
        verdict.run = std::move(run);
    } else {
        verdict.reason += ", room by room, though not in one unbroken run";
    }
    return verdict;
}

Verdict judge_way_back(const Project& project, const Tour& tour, const Area& area) {
    for (const OneWay& each : find_one_ways(project, tour, area.id)) {
        if (!each.has_way_round) {
            return {.reason = fmt::format("no way back to {} was found from the {}",
                                          name_of_area(project, each.from),
                                          describe_doorway(area, each.opening)),
                    .place = place_of(project, each)};
        }
    }
    const auto walks_in = [&](const Stop& stop) {
        return stop.area == area.id && gets_in(stop) &&
               find_opening(area, stop.circumstances.scenario.trip.from.id) != nullptr;
    };
    const bool is_entered = std::ranges::any_of(tour.stops, walks_in);
    return {.severity = pass_if(is_entered),
            .reason = is_entered ? "from every opening" : "nobody walks in from next door"};
}

std::string describe(const Project& project, const Area& area, const NotBefore& promise) {
    return "Not reached before " + describe_milestone(project, area, promise);
}

} // namespace ghostline
