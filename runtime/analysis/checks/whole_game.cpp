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
            for (const Link next : leg.next) {
                ways_in[next.stop].emplace_back(stop, count);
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

bool is_placed(const Shared<Area>& area) {
    return area->place.has_value();
}

class GameJudge {
public:
    GameJudge(const TourSearches& searches, const Tour& tour)
        : searches_(searches), project_(searches.project), tour_(tour),
          missing_(count_missing_routes(tour)) {}

    GameVerdicts run(const std::optional<PlaythroughRequest>& request) && {
        add_ending();
        Playthrough run;
        if (request || std::ranges::any_of(project_.areas, is_placed)) {
            run = play(request.value_or(PlaythroughRequest{}));
        }
        if (is_finishable()) {
            add_dead_ends();
        }
        add_unmet_areas();
        return {std::move(verdicts_), std::move(run)};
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
            block_ = last_block_;
        }
        verdict.claim = "The game can be finished";
        verdicts_.push_back(std::move(verdict));
    }

    /// May overturn the verdict on the ending.
    Playthrough play(PlaythroughRequest request) {
        if (block_) {
            request.is_goal = [&](std::size_t stop) { return stop == block_->stop; };
            request.last_way = block_->way;
            Playthrough run = play_through(searches_, tour_, request);
            run.outcome = block_->outcome;
            return run;
        }
        Playthrough run = play_through(searches_, tour_, request);
        Verdict& ending = verdicts_.front();
        if (run.outcome == Outcome::found || !ending.ok()) {
            return run;
        }
        const Area& last = **find_area(project_, run.parts.back().area);
        // A death starts a fight again from where its kept route does, and keeps an upgrade.
        if (run.outcome == Outcome::needs_fight) {
            ending.reason +=
                fmt::format(", by a kept route through the fight in {}", in_quotes(last.name));
        } else if (!path_to_goal(tour_, request, false)) {
            ending.reason += ", by dying to keep an upgrade";
        } else {
            ending.severity = Severity::failure;
            ending.reason = fmt::format(
                "no {}run was found that gets through {} as the hero comes into it",
                request.style == RouteStyle::casual ? "casual " : "", in_quotes(last.name));
            ending.where = {.area = last.id};
        }
        return run;
    }

    /// Each is the first stop on its way from which the end is out of reach.
    void add_dead_ends() {
        std::set<std::pair<Id, Id>> named;
        for (std::size_t index = 0; index < tour_.linked; ++index) {
            for (const Leg& leg : tour_.stops[index].legs) {
                for (const auto& [next, loot] : leg.next) {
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
                for (const Link next : leg.next) {
                    if (leg.finding.found() && seen.insert(next.stop).second) {
                        stops.push_back(next.stop);
                    }
                }
            }
        }
        return stops;
    }

    /// The first leg with no route on the most hopeful way to the end, or why there is no such way.
    Verdict what_stops(std::size_t first) {
        const std::vector<std::size_t> stops = stops_from(first);
        const auto is_nearer = [&](Link next) { return missing_[next.stop] < missing_[first]; };
        for (const std::size_t index : missing_[first] != never_ends ? stops : decltype(stops){}) {
            for (const Leg& leg : tour_.stops[index].legs) {
                if (!leg.finding.found() &&
                    (leg.ends_game || std::ranges::any_of(leg.next, is_nearer))) {
                    last_block_ = {index, leg.finding.outcome};
                    if (!leg.way.entities.empty()) {
                        last_block_.way = leg.way;
                    }
                    return blocked_at(tour_.stops[index], leg);
                }
            }
        }
        last_block_ = {stops.back()};
        return area_of(tour_.stops[stops.back()]).place ? cut_off(stops) : endless(stops);
    }

    Verdict blocked_at(const Stop& stop, const Leg& leg) const {
        const Area& area = area_of(stop);
        Verdict verdict{.where = {.area = area.id}};
        if (leg.finding.outcome == Outcome::no_exit) {
            verdict.reason = fmt::format("{} has no exit", in_quotes(area.name));
            return verdict;
        }
        const Id way = leg.way.entities.front();
        const bool is_door = std::ranges::count(doorways_of(area), way) > 0;
        const Trip trip{stop.circumstances.scenario.trip.from, {is_door ? way : Id{}}};
        verdict.reason = fmt::format("in {}, {}: {}", in_quotes(area.name),
                                     lowercase(describe(area, trip)), describe(leg.finding));
        verdict.witness = {stop.circumstances, area.settings.abilities, leg.finding.inputs};
        verdict.witness->circumstances.scenario.trip = trip;
        if (const Entity* goal = find_entity(area, way)) {
            verdict.place = bounds_of(*goal).centre();
        } else if (const Opening* opening = find_opening(area, way)) {
            verdict.place = opening->span.centre();
        }
        return verdict;
    }

    /// No opening, with or without a route, leads to the end. It blames the wall between a room
    /// that is reached and one that is not, and first a wall that a doorway runs into.
    Verdict cut_off(const std::vector<std::size_t>& stops) {
        std::map<Id, std::size_t> reached;
        for (const std::size_t index : stops) {
            reached.emplace(tour_.stops[index].area, index);
        }
        const Area& last = area_of(tour_.stops[stops.back()]);
        const auto ends = [](const Shared<Area>& area) { return area->place && has_exit(*area); };
        if (std::ranges::none_of(project_.areas, ends)) {
            return {.reason = "no room of the world has an exit", .where = {.area = last.id}};
        }
        Verdict verdict{.reason =
                            fmt::format("no way leads on from {} to the end", in_quotes(last.name)),
                        .where = {.area = last.id}};
        int best = 0;
        for (const auto& [id, index] : reached) {
            const Area& area = area_of(tour_.stops[index]);
            for (const Neighbour& neighbour : area.adjoining->neighbours) {
                const auto [likelihood, place] = wall_between(area, neighbour);
                if (!reached.contains(neighbour.area) && likelihood > best) {
                    best = likelihood;
                    last_block_ = {index};
                    verdict = {.reason = fmt::format(
                                   "no opening leads from {} into {}", in_quotes(area.name),
                                   in_quotes((*find_area(project_, neighbour.area))->name)),
                               .where = {.area = area.id},
                               .place = place};
                }
            }
        }
        return verdict;
    }

    /// How likely it is that a way was meant there, from 0, and where in the area.
    std::pair<int, Point> wall_between(const Area& area, const Neighbour& neighbour) const {
        for (const Opening& blind : area.adjoining->blind_openings) {
            if (blind.area == neighbour.area) {
                return {2, blind.span.centre()};
            }
        }
        for (const Opening& blind :
             (*find_area(project_, neighbour.area))->adjoining->blind_openings) {
            if (blind.area == area.id) {
                return {2, blind.span.centre() + neighbour.shift};
            }
        }
        const Rect touching = neighbour.bounds.clipped(area.bounds.grown(1));
        return {touching.size() == Size{1, 1} ? 0 : 1, touching.centre()};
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
        const auto is_behind_the_break = [&](const Shared<Area>& area) {
            return !is_finishable() && area->place;
        };
        for (const Shared<Area>& area : project_.areas) {
            if (!met.contains(area->id) && !area->is_draft && !is_behind_the_break(area)) {
                verdicts_.push_back(
                    {.severity = Severity::warning,
                     .claim = "Every area is part of the game",
                     .reason = fmt::format(
                         "nobody can get to {}{}", in_quotes(area->name),
                         has_doors(*area) ? fmt::format(" with seed {}", project_.seed) : ""),
                     .where = {.area = area->id}});
            }
        }
    }

    /// Where a way to the end is stopped.
    struct Block {
        std::size_t stop = 0;
        Outcome outcome = Outcome::not_found;
        std::optional<WayOut> way;
    };

    const TourSearches& searches_;
    const Project& project_;
    const Tour& tour_;
    std::vector<int> missing_;
    std::vector<Verdict> verdicts_;
    /// The one that `what_stops` last found, and that of the first spawn.
    Block last_block_;
    std::optional<Block> block_;
};

} // namespace

GameVerdicts judge_game(const TourSearches& searches, const Tour& tour,
                        const std::optional<PlaythroughRequest>& request) {
    return GameJudge(searches, tour).run(request);
}

} // namespace ghostline
