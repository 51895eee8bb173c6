#include "checks/whole_game.h"

#include "base/text.h"
#include "rooms/area_choice.h"
#include "rooms/room_map.h"

#include <fmt/core.h>

#include <deque>
#include <set>

namespace ghostline {
namespace {

constexpr int never_ends = std::numeric_limits<int>::max();

/// For each stop, the fewest legs with no route on a way from there to the end.
std::vector<int> count_missing_routes(const Tour& tour) {
    std::vector<std::vector<std::pair<std::size_t, int>>> ways_in(tour.linked);
    std::vector<int> missing(tour.linked, never_ends);
    std::deque<std::size_t> changed;
    const auto offer = [&](std::size_t stop, int count) {
        if (count < missing[stop]) {
            missing[stop] = count;
            changed.push_back(stop);
        }
    };
    for (std::size_t stop = 0; stop < tour.linked; ++stop) {
        for (const Leg& leg : tour.stops[stop].legs) {
            const int count = leg.finding.found() ? 0 : 1;
            offer(stop, leg.ends_game ? count : never_ends);
            for (const std::size_t next : leg.next) {
                ways_in[next].emplace_back(stop, count);
            }
        }
    }
    for (; !changed.empty(); changed.pop_front()) {
        for (const auto& [stop, count] : ways_in[changed.front()]) {
            offer(stop, missing[changed.front()] + count);
        }
    }
    return missing;
}

class GameJudge {
public:
    GameJudge(const Project& project, const Tour& tour)
        : project_(project), tour_(tour), missing_(count_missing_routes(tour)) {}

    std::vector<Verdict> run() && {
        add_ending();
        if (is_finishable()) {
            add_dead_ends();
        }
        add_unmet_areas();
        return numbered(Claim::game, std::move(verdicts_));
    }

private:
    bool is_finishable() const { return tour_.linked > 0 && missing_.front() == 0; }
    const Area& area_of(const Stop& stop) const { return **find_area(project_, stop.area); }

    void add_ending() {
        Verdict verdict;
        if (tour_.linked == 0) {
            verdict.reason = "every area is a draft, or has no spawn";
        } else if (tour_.is_unfinished) {
            verdict.reason = "it has too many ways through it to follow them all";
        } else if (is_finishable()) {
            verdict = {.severity = Severity::pass,
                       .reason = fmt::format("from {} to the end",
                                             in_quotes(area_of(tour_.stops.front()).name))};
        } else {
            verdict = what_stops(0);
        }
        verdict.claim = "The game can be finished";
        verdicts_.push_back(std::move(verdict));
    }

    /// Each is the first stop on its way from which the end is out of reach.
    void add_dead_ends() {
        std::set<std::pair<Id, Id>> named;
        for (std::size_t index = 0; index < tour_.linked; ++index) {
            for (const Leg& leg : tour_.stops[index].legs) {
                for (const std::size_t next : leg.next) {
                    const Stop& stop = tour_.stops[next];
                    if (missing_[index] == 0 && leg.may_be_taken() && missing_[next] > 0 &&
                        stop.likelihood != Likelihood::supposed &&
                        named.emplace(stop.area, stop.circumstances.scenario.trip.from.id).second) {
                        add_dead_end(next);
                    }
                }
            }
        }
        if (named.empty()) {
            verdicts_.push_back({.severity = Severity::pass,
                                 .claim = "Every way leads on to the end",
                                 .reason = "no dead end was found"});
        }
    }

    void add_dead_end(std::size_t index) {
        const Stop& stop = tour_.stops[index];
        const std::string way_in = describe_way_in(project_, tour_, stop);
        Verdict verdict = what_stops(index);
        verdict.severity =
            stop.likelihood == Likelihood::ordinary ? Severity::failure : Severity::warning;
        verdict.claim = "Every way leads on to the end";
        verdict.reason = fmt::format("a player who enters {}{}{} can never finish: {}",
                                     in_quotes(area_of(stop).name), way_in.empty() ? "" : " ",
                                     way_in, verdict.reason);
        verdicts_.push_back(std::move(verdict));
    }

    /// The stops that can be got to from `first` by legs with a route, the nearest first.
    std::vector<std::size_t> stops_from(std::size_t first) const {
        std::vector<std::size_t> stops{first};
        std::set<std::size_t> seen{first};
        for (std::size_t index = 0; index < stops.size(); ++index) {
            for (const Leg& leg : tour_.stops[stops[index]].legs) {
                std::ranges::copy_if(leg.next, std::back_inserter(stops), [&](std::size_t next) {
                    return leg.finding.found() && seen.insert(next).second;
                });
            }
        }
        return stops;
    }

    /// The first leg with no route on the most hopeful way to the end, or why there is no such way.
    Verdict what_stops(std::size_t first) const {
        const std::vector<std::size_t> stops = stops_from(first);
        const auto is_nearer = [&](std::size_t next) { return missing_[next] < missing_[first]; };
        for (const std::size_t index : missing_[first] != never_ends ? stops : decltype(stops){}) {
            for (const Leg& leg : tour_.stops[index].legs) {
                if (!leg.finding.found() &&
                    (leg.ends_game || std::ranges::any_of(leg.next, is_nearer))) {
                    return blocked_at(tour_.stops[index], leg);
                }
            }
        }
        return endless(stops);
    }

    Verdict blocked_at(const Stop& stop, const Leg& leg) const {
        const Area& area = area_of(stop);
        Verdict verdict{.where = {.area = area.id}};
        if (leg.finding.outcome == Outcome::no_exit) {
            verdict.reason = fmt::format("{} has no exit", in_quotes(area.name));
            return verdict;
        }
        const Entity* goal = find_entity(area, leg.way.entities.front());
        const bool is_door = goal != nullptr && std::holds_alternative<Door>(goal->kind);
        const Trip trip{stop.circumstances.scenario.trip.from, {is_door ? goal->id : Id{}}};
        verdict.reason = fmt::format("in {}, {}: {}", in_quotes(area.name),
                                     lowercase(describe(area, trip)), describe(leg.finding));
        verdict.witness = {stop.circumstances, area.settings.abilities, leg.finding.inputs};
        verdict.witness->circumstances.scenario.trip = trip;
        verdict.place = goal != nullptr ? std::optional(bounds_of(*goal).centre()) : std::nullopt;
        return verdict;
    }

    Verdict endless(const std::vector<std::size_t>& stops) const {
        const Area& last = area_of(tour_.stops[stops.back()]);
        Verdict verdict{.where = {.area = last.id}};
        std::vector<std::string> names;
        bool has_any_exit = false;
        for (const std::size_t index : stops) {
            const Area& area = area_of(tour_.stops[index]);
            has_any_exit = has_any_exit || (is_room(area) && has_exit(area));
            if (std::ranges::count(names, in_quotes(area.name)) == 0) {
                names.push_back(in_quotes(area.name));
            }
        }
        if (is_room(last) && !has_any_exit) {
            verdict.reason = "no room of the map has an exit" + exit_left_out();
        } else if (const Area* next = area_after(project_, last.id, {});
                   next != nullptr && !is_playable(*next)) {
            verdict = {.reason = fmt::format("{} has no spawn", in_quotes(next->name)),
                       .where = {.area = next->id}};
        } else {
            verdict.reason = fmt::format(
                "the exits of {} lead round in a loop, and none to the end", join(names, ", "));
        }
        return verdict;
    }

    std::string exit_left_out() const {
        for (const Shared<Area>& area : project_.areas) {
            if (area->is_draft && is_room(*area) && has_exit(*area)) {
                return fmt::format(", as {} is a draft", in_quotes(area->name));
            }
        }
        const Area* first = first_room(project_);
        for (const Id room :
             first != nullptr ? grow_map(project_, *first).left_out : std::vector<Id>{}) {
            if (const Area& area = **find_area(project_, room); has_exit(area)) {
                return fmt::format(", as {} fits nowhere with seed {}", in_quotes(area.name),
                                   project_.seed);
            }
        }
        return {};
    }

    /// While the game is broken, those that are only behind the break are not named.
    void add_unmet_areas() {
        std::set<Id> met;
        for (const Stop& stop : std::span(tour_.stops).first(tour_.linked)) {
            if (stop.likelihood != Likelihood::supposed || !is_finishable()) {
                met.insert(stop.area);
            }
        }
        for (const Shared<Area>& area : project_.areas) {
            if (!met.contains(area->id) && !area->is_draft) {
                verdicts_.push_back(
                    {.severity = Severity::warning,
                     .claim = "Every area is part of the game",
                     .reason = fmt::format(
                         "nobody can get to {}{}", in_quotes(area->name),
                         is_room(*area) ? fmt::format(" with seed {}", project_.seed) : ""),
                     .where = {.area = area->id}});
            }
        }
    }

    const Project& project_;
    const Tour& tour_;
    std::vector<int> missing_;
    std::vector<Verdict> verdicts_;
};

} // namespace

std::vector<Verdict> judge_game(const Project& project, const Tour& tour) {
    return GameJudge(project, tour).run();
}

} // namespace ghostline
