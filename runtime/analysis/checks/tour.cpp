#include "checks/tour.h"

#include "base/text.h"
#include "checks/fingerprints.h"
#include "rooms/area_choice.h"
#include "rooms/journey.h"
#include "search/query.h"

#include <fmt/core.h>

#include <deque>

namespace ghostline {
namespace {

constexpr std::size_t most_stops = 20'000;

class TourBuilder {
public:
    TourBuilder(const Project& project, Memo<Passage>& passages, const ShouldStop& should_stop)
        : project_(project), passages_(passages), should_stop_(should_stop) {}

    void walk_from_the_start() {
        if (const Area* first = first_playable(project_)) {
            add_stop(first_visit(project_, *first, std::nullopt), {}, Likelihood::ordinary);
        }
        // The likeliest first, so that each stop is known by the likeliest way to it.
        for (std::deque<Move>* moves = next_moves(); moves != nullptr && !is_over();
             moves = next_moves()) {
            const Move move = std::move(moves->front());
            moves->pop_front();
            const std::size_t stop = stop_for(move);
            tour_.stops[move.stop].legs[move.leg].next.push_back(stop);
        }
        tour_.linked = tour_.stops.size();
    }

    /// By its spawn and by each door, with all doors open.
    void visit_unlinked(const Area& area) {
        if (std::ranges::count(tour_.stops, area.id, &Stop::area) > 0) {
            return;
        }
        std::vector<Id> ways_in(is_playable(area) ? 1 : 0);
        for (const Entity& entity : *area.entities) {
            if (std::holds_alternative<Door>(entity.kind)) {
                ways_in.push_back(entity.id);
            }
        }
        for (const Id door : ways_in) {
            add_stop({area.id, {{{door}}, variant_for(area, project_.seed)}}, {},
                     Likelihood::supposed);
        }
    }

    Tour finish() && {
        tour_.is_unfinished = tour_.linked >= most_stops;
        return std::move(tour_);
    }

private:
    struct Move {
        std::size_t stop = 0;
        std::size_t leg = 0;
        Visit to;
        Upgrades carried;
        Likelihood likelihood = Likelihood::ordinary;
    };

    /// The map's first room, the room on it, the area and the door.
    using Entrance = std::tuple<Id, std::size_t, Id, Id>;

    static Entrance entrance_of(const Visit& visit) {
        return {visit.map ? visit.map->rooms.front().area : Id{}, visit.room, visit.area,
                visit.scenario.trip.from.id};
    }

    bool is_over() const {
        return tour_.stops.size() >= most_stops || (should_stop_ && should_stop_());
    }

    std::deque<Move>* next_moves() {
        for (std::deque<Move>& moves : moves_) {
            if (!moves.empty()) {
                return &moves;
            }
        }
        return nullptr;
    }

    std::size_t stop_for(const Move& move) {
        const std::map<std::uint64_t, std::size_t>& known = stops_[entrance_of(move.to)];
        if (const auto same = known.find(move.carried.bits()); same != known.end()) {
            return same->second;
        }
        // A way in that is only supposed adds nothing to one that is known.
        if (move.likelihood == Likelihood::supposed && !known.empty()) {
            return known.rbegin()->second;
        }
        return add_stop(move.to, move.carried, move.likelihood);
    }

    std::size_t add_stop(const Visit& visit, Upgrades carried, Likelihood likelihood) {
        const std::size_t index = tour_.stops.size();
        stops_[entrance_of(visit)].emplace(carried.bits(), index);
        Stop stop{visit.area, {visit.scenario, shut_doors(project_, visit), carried}, likelihood};
        const Area area =
            as_played(project_, **find_area(project_, visit.area), stop.circumstances);
        const Stage stage = with_upgrades(compile(project_, area), carried);
        Upgrades taken_out = carried;
        for (WayOut& way : ways_out_of(project_, area)) {
            const Id first = way.entities.front();
            // A room with too many trips already fails its layout check, and would take minutes.
            const Passage passage = has_too_many_trips(area)
                                        ? Passage{}
                                        : passage_on(leaving_by(stage, way), area, visit, first);
            const Onward onward = go_through(project_, visit, find_entity(area, first));
            const auto go_on = [&](Upgrades taken, Likelihood how) {
                how = std::max(how, likelihood);
                if (onward.visit) {
                    moves_[static_cast<std::size_t>(how)].push_back(
                        {index, stop.legs.size(), *onward.visit, carried | taken, how});
                }
            };
            for (std::size_t set = 0; set < passage.upgrade_sets.size(); ++set) {
                taken_out = taken_out | passage.upgrade_sets[set];
                go_on(passage.upgrade_sets[set],
                      set < passage.ordinary_sets ? Likelihood::ordinary : Likelihood::deliberate);
            }
            if (passage.upgrade_sets.empty()) {
                go_on(every_grant(stage), Likelihood::supposed);
            }
            stop.legs.push_back({std::move(way),
                                 first && first == visit.scenario.trip.from.id,
                                 passage.finding,
                                 {},
                                 !onward.visit && onward.obstacle.empty()});
        }
        if (stop.legs.empty()) {
            suppose_an_exit(index, visit, carried | every_grant(stage), stop);
        }
        if (likelihood != Likelihood::supposed && !has_too_many_trips(area)) {
            add_retries(index, visit, area, stage, taken_out, stop);
        }
        tour_.stops.push_back(std::move(stop));
        return index;
    }

    /// An upgrade outlasts a death, so one that no run can take out may still be had.
    void add_retries(std::size_t index, const Visit& visit, const Area& area, const Stage& stage,
                     Upgrades had, Stop& stop) {
        for (const Fixture& pickup : stage.triggers.all()) {
            if (had.covers(granted_by(stage, pickup))) {
                continue;
            }
            const Passage passage =
                passage_on(ending_at(stage, {&pickup.box, 1}), area, visit, pickup.entity);
            if (passage.finding.found()) {
                had = had | granted_by(stage, pickup);
                moves_[static_cast<std::size_t>(stop.likelihood)].push_back(
                    {index, stop.legs.size(), visit,
                     stop.circumstances.carried | granted_by(stage, pickup), stop.likelihood});
                stop.legs.push_back(
                    {.turns_back = true, .finding = passage.finding, .is_retry = true});
            }
        }
    }

    /// So that the areas after one with no exit are judged, and not called unreachable too.
    void suppose_an_exit(std::size_t index, const Visit& visit, Upgrades carried, Stop& stop) {
        // A room whose doors are all walled up lacks no exit: it is the map that leads nowhere.
        const Onward onward =
            visit.map ? Onward{.obstacle = "walled up"} : go_through(project_, visit, nullptr);
        if (onward.visit) {
            moves_.back().push_back({index, 0, *onward.visit, carried, Likelihood::supposed});
        }
        stop.legs.push_back(
            {.finding = {Outcome::no_exit}, .ends_game = !onward.visit && onward.obstacle.empty()});
    }

    Passage passage_on(const Stage& one_way, const Area& area, const Visit& visit, Id goal) {
        // The same trip with other upgrades, or in another variant, often has the same route.
        Inputs& hint = hints_[{area.id, visit.scenario.trip.from.id, goal}];
        const std::uint64_t key = hash_inputs(hash_for_routes(one_way, area), hint);
        const Passage* known = passages_.find(key);
        Passage passage =
            known != nullptr ? *known : find_passage(one_way, area, hint, should_stop_);
        if (known == nullptr && !(should_stop_ && should_stop_())) {
            passages_.keep(key, passage);
        }
        if (hint.empty() && passage.finding.found()) {
            hint = passage.finding.inputs;
        }
        return passage;
    }

    const Project& project_;
    Memo<Passage>& passages_;
    const ShouldStop& should_stop_;
    Tour tour_;
    /// By the upgrades carried.
    std::map<Entrance, std::map<std::uint64_t, std::size_t>> stops_;
    /// By likelihood.
    std::array<std::deque<Move>, 3> moves_;
    std::map<std::tuple<Id, Id, Id>, Inputs> hints_;
};

} // namespace

const Leg* Stop::way_out() const {
    const Leg* best = nullptr;
    for (const Leg& leg : legs) {
        if (leg.finding.found() && !leg.is_retry && (best == nullptr || best->turns_back)) {
            best = &leg;
        }
    }
    return best;
}

Tour take_tour(const Project& project, Memo<Passage>& passages, const ShouldStop& should_stop,
               Id only) {
    const auto can_matter = [&](const Shared<Area>& area) {
        return (area->id == only && is_room(*area)) || first_entity<Upgrade>(*area) != nullptr;
    };
    TourBuilder builder(project, passages, should_stop);
    if (!only || std::ranges::any_of(project.areas, can_matter)) {
        builder.walk_from_the_start();
    }
    for (const Shared<Area>& area : project.areas) {
        if (!only || area->id == only) {
            builder.visit_unlinked(*area);
        }
    }
    return std::move(builder).finish();
}

Upgrades left_behind(const Tour& tour, const Stop& stop) {
    const Upgrades own = stop.circumstances.carried;
    Upgrades all = own;
    for (const Stop& other : tour.stops) {
        if (other.area == stop.area && other.likelihood != Likelihood::supposed) {
            all = all | other.circumstances.carried;
        }
    }
    return {all.abilities.without(own.abilities),
            all.jump_height > own.jump_height ? all.jump_height : 0};
}

std::string describe_way_in(const Project& project, const Tour& tour, const Stop& stop) {
    const Area& area = **find_area(project, stop.area);
    const auto& [scenario, shut, carried] = stop.circumstances;
    std::vector<std::string> parts;
    if (scenario.trip.from.id) {
        parts.push_back(
            fmt::format("by the {} door", lowercase(door_name(area, scenario.trip.from.id))));
    }
    const auto add = [&](std::string_view word, Upgrades upgrades) {
        const std::string abilities = describe(Lessons{upgrades.abilities}, area.settings.moveset);
        const std::string jump = abilities.empty() ? "a higher jump" : " and a higher jump";
        if (upgrades != Upgrades{}) {
            parts.push_back(
                fmt::format("{} {}{}", word, abilities, upgrades.jump_height > 0 ? jump : ""));
        }
    };
    add("with", carried);
    add(carried == Upgrades{} ? "without" : "but without", left_behind(tour, stop));
    if (stop.likelihood == Likelihood::deliberate) {
        parts.emplace_back("after stepping round an upgrade");
    }
    return join(parts, " ");
}

} // namespace ghostline
