#include "checks/tour.h"

#include "base/text.h"
#include "checks/fingerprints.h"
#include "devices/kinds.h"
#include "rooms/area_choice.h"
#include "rooms/journey.h"
#include "rooms/teaching.h"

#include <fmt/core.h>

#include <deque>
#include <set>

namespace ghostline {
namespace {

constexpr std::size_t most_stops = 20'000;

template <class... Kinds>
bool has_actor(const Project& project, const Area& area) {
    bool has_one = false;
    for_each_actor(project, area, [&](const Entity& entity, const Box&) {
        has_one |= is_one_of<Kinds...>(entity);
    });
    return has_one;
}

template <class... Kinds>
bool promises_any(const Area& area) {
    return std::ranges::any_of(area.promises, [](const Promise& promise) {
        return (std::holds_alternative<Kinds>(promise.kind) || ...);
    });
}

class TourBuilder {
public:
    explicit TourBuilder(const TourSearches& searches)
        : searches_(searches), project_(searches.project), lessons_(taught_before_each(project_)) {
        for (const Shared<Area>& area : project_.areas) {
            areas_[area->id] = &*area;
            if (has_actor<KeyLock>(project_, *area)) {
                areas_with_locks_.insert(area->id);
            }
            has_order_ = has_order_ || promises_any<NotBefore>(*area);
        }
    }

    void walk_from_the_start() {
        if (const Area* first = first_playable(project_)) {
            add_stop({.to = first_visit(project_, *first, std::nullopt)});
        }
        // The likeliest first, so that each stop is known by the likeliest way to it.
        for (std::deque<Move>* moves = next_moves(); moves != nullptr && !is_over();
             moves = next_moves()) {
            const Move move = std::move(moves->front());
            moves->pop_front();
            // Most openings that no run gets through were never meant as ways.
            if (move.likelihood != Likelihood::supposed || !has_end_ || !walks_in(move.to)) {
                const std::size_t stop = stop_for(move);
                tour_.stops[move.stop].legs[move.leg].next.push_back({stop, move.loot});
            }
        }
        tour_.linked = tour_.stops.size();
    }

    /// By its spawn and by each door, with all doors open.
    void visit_unlinked(const Area& area) {
        if (tour_.stops_at.contains(area.id)) {
            return;
        }
        std::vector<Id> ways_in = doorways_of(area);
        ways_in.insert(ways_in.begin(), is_playable(area) ? 1 : 0, Id{});
        for (const Id door : ways_in) {
            add_stop({.to = {area.id, {{{door}}, variant_for(area, project_.seed)}},
                      .likelihood = Likelihood::supposed});
        }
    }

    Tour finish() && {
        tour_.is_unfinished = tour_.linked >= most_stops;
        return std::move(tour_);
    }

private:
    /// The keys and locks that are gone, by area and room.
    using Spent = std::map<std::pair<Id, std::size_t>, std::vector<Id>>;

    struct Move {
        std::size_t stop = 0;
        std::size_t leg = 0;
        std::size_t loot = 0;
        Visit to;
        Upgrades carried;
        Likelihood likelihood = Likelihood::ordinary;
        Spent spent;
        Keys keys_found;
        std::optional<Entrant> entrant;
    };

    /// The map's first room, the room on it, the area and the door. Of those who come through an
    /// opening and find no floor near it, the first stands for all.
    using Entrance = std::tuple<Id, std::size_t, Id, Id, bool>;

    static Entrance entrance_of(const Move& move) {
        const Visit& visit = move.to;
        return {visit.map ? visit.map->rooms.front().area : Id{}, visit.room, visit.area,
                visit.scenario.trip.from.id, move.entrant.has_value()};
    }

    bool is_over() const { return tour_.stops.size() >= most_stops || searches_.is_stopped(); }

    bool walks_in(const Visit& visit) const {
        return find_opening(*areas_.at(visit.area), visit.scenario.trip.from.id) != nullptr;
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
        const auto& known = stops_[entrance_of(move)];
        if (const auto same = known.find({move.carried.bits(), move.spent}); same != known.end()) {
            return same->second;
        }
        // A way in that is only supposed adds nothing to one that is known.
        if (move.likelihood == Likelihood::supposed && !known.empty()) {
            return known.rbegin()->second;
        }
        return add_stop(move);
    }

    std::size_t add_stop(const Move& move) {
        const std::size_t index = tour_.stops.size();
        const Visit& visit = move.to;
        const Area& area = *areas_.at(visit.area);
        const auto room = room_of(project_, visit);
        const auto gone = move.spent.find(room);
        stops_[entrance_of(move)].emplace(std::pair(move.carried.bits(), move.spent), index);
        tour_.stops_at[area.id].push_back(index);
        Stop stop{area.id,
                  {visit.scenario, shut_doors(project_, visit), move.carried,
                   gone != move.spent.end() ? gone->second : std::vector<Id>{},
                   area.is_draft ? taught_before(project_, area.id) : lessons_[area.id],
                   move.entrant},
                  move.likelihood};
        StopSurvey survey = survey_of(area, stop);
        stop.legs = std::move(survey.legs);
        stop.place_on_map = room.second;
        stop.keys_found = move.keys_found;
        stop.starts_inside = survey.starts_inside;
        for (std::size_t leg = 0; leg < stop.legs.size(); ++leg) {
            Move onward = move;
            onward.stop = index;
            onward.leg = leg;
            add_moves(stop.legs[leg], std::move(onward), survey.everything);
        }
        tour_.stops.push_back(std::move(stop));
        return index;
    }

    std::uint64_t key_of(Id area) {
        const auto [known, is_new] = tour_.area_keys.try_emplace(area);
        if (is_new) {
            known->second = hash_for_check(project_, *areas_.at(area));
            for (const WayOut& way : ways_out_of(project_, *areas_.at(area))) {
                known->second =
                    hash_of(known->second, way.entities.front().bits, way.entities.size());
            }
        }
        return known->second;
    }

    StopSurvey survey_of(const Area& area, const Stop& stop) {
        Circumstances circumstances = stop.circumstances;
        const bool keys_travel =
            areas_with_locks_.size() > (is_room(area) ? 0 : areas_with_locks_.count(area.id));
        // Most rooms are the same whatever keys are carried through them.
        const auto has_keys = [&](Id id) {
            return has_actor<Key, KeyLock>(project_, *areas_.at(id));
        };
        const bool heeds_keys = has_keys(area.id) || std::ranges::any_of(area.adjoining->openings,
                                                                         has_keys, &Opening::area);
        const Keys passing = heeds_keys ? Keys{} : std::exchange(circumstances.carried.keys, {});

        // The same trip with other upgrades, or in another variant, often has the same route.
        std::map<Id, Inputs>& hints = hints_[{area.id, circumstances.scenario.trip.from.id}];
        const SurveyRequest request{
            {keys_travel, has_order_}, stop.likelihood != Likelihood::supposed, hints};
        std::uint64_t key = hash_of(key_of(area.id), hash_circumstances(circumstances), keys_travel,
                                    has_order_, request.tries_retries);
        for (const Opening& opening : area.adjoining->openings) {
            key = hash_of(key, key_of(opening.area));
        }
        for (const auto& [goal, hint] : hints) {
            key = hash_inputs(hash_of(key, goal.bits), hint);
        }
        const StopSurvey* known = searches_.memo.stops.find(key);
        StopSurvey survey =
            known != nullptr ? *known : survey_stop(searches_, area, circumstances, request);
        if (known == nullptr && !searches_.is_stopped()) {
            searches_.memo.stops.keep(key, survey);
        }
        tour_.hash =
            hash_of(tour_.hash, key, passing.gold, passing.red, passing.blue, passing.green);

        const Upgrades carried_past{.keys = keys_travel ? passing : Keys{}};
        survey.everything = survey.everything | carried_past;
        for (Leg& leg : survey.legs) {
            for (Loot& loot : leg.loot) {
                loot.upgrades = loot.upgrades | carried_past;
            }
            if (leg.finding.found() && !leg.is_retry) {
                hints.try_emplace(leg.way.entities.front(), leg.finding.inputs);
            }
        }
        return survey;
    }

    /// `move` is the one that brought the hero here, now of this leg.
    void add_moves(Leg& leg, Move move, Upgrades everything) {
        const Visit from = move.to;
        if (leg.is_retry) {
            move.loot = 0;
            move.carried = move.carried | leg.loot.front().upgrades;
            moves_[static_cast<std::size_t>(move.likelihood)].push_back(std::move(move));
            return;
        }
        // An area with no exit is supposed to have one, so that those after it are judged, and not
        // called unreachable too. A room that is walled up lacks no exit: it leads nowhere.
        const Area& area = *areas_.at(from.area);
        const Onward onward =
            leg.way.entities.empty() && (from.map || area.place)
                ? Onward{.obstacle = "walled up"}
                : go_through(project_, from, area,
                             leg.way.entities.empty() ? Id{} : leg.way.entities.front());
        leg.ends_game = !onward.visit && onward.obstacle.empty();
        has_end_ = has_end_ || (leg.ends_game && leg.finding.found() &&
                                move.likelihood != Likelihood::supposed);
        // No player comes into a room from a draft.
        if (!onward.visit ||
            (area.is_draft && area.place && !areas_.at(onward.visit->area)->is_draft)) {
            return;
        }
        move.to = *onward.visit;
        for (std::size_t index = 0; index < leg.loot.size(); ++index) {
            move.loot = index;
            add_move(move, from, leg.loot[index],
                     leg.loot[index].is_deliberate ? Likelihood::deliberate : Likelihood::ordinary);
        }
        if (leg.loot.empty()) {
            add_move(std::move(move), from, {everything}, Likelihood::supposed);
        }
    }

    /// `move` has what the hero came into `from` with.
    void add_move(Move move, const Visit& from, const Loot& loot, Likelihood likelihood) {
        move.likelihood = std::max(move.likelihood, likelihood);
        move.entrant = loot.entrant;
        move.carried = move.carried | loot.upgrades;
        move.carried.keys = loot.upgrades.keys;
        for (const KeyColor color : values_of<KeyColor>()) {
            move.keys_found[color] += loot.found[color];
        }
        if (!loot.spent.empty()) {
            std::vector<Id>& gone = move.spent[room_of(project_, from)];
            gone.insert(gone.end(), loot.spent.begin(), loot.spent.end());
            std::ranges::sort(gone);
        }
        // Only doors and openings lead back, so what else is gone need not tell players apart.
        if (!move.to.map && !is_room(*areas_.at(move.to.area))) {
            move.spent.clear();
        }
        moves_[static_cast<std::size_t>(move.likelihood)].push_back(std::move(move));
    }

    const TourSearches& searches_;
    const Project& project_;
    std::map<Id, Lessons> lessons_;
    std::map<Id, const Area*> areas_;
    std::set<Id> areas_with_locks_;
    /// Some area promises what must come before it.
    bool has_order_ = false;
    bool has_end_ = false;
    Tour tour_;
    /// By what is carried and what is gone.
    std::map<Entrance, std::map<std::pair<std::uint64_t, Spent>, std::size_t>> stops_;
    /// By likelihood.
    std::array<std::deque<Move>, 3> moves_;
    /// By area and way in, and then by goal.
    std::map<std::pair<Id, Id>, std::map<Id, Inputs>> hints_;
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

std::vector<const Stop*> stops_at(const Tour& tour, Id area) {
    std::vector<const Stop*> stops;
    if (const auto found = tour.stops_at.find(area); found != tour.stops_at.end()) {
        std::ranges::transform(found->second, std::back_inserter(stops),
                               [&](std::size_t index) { return &tour.stops[index]; });
    }
    return stops;
}

bool depends_on_whole_tour(const Area& area) {
    return promises_any<NotBefore, WayBack>(area);
}

Tour take_tour(const TourSearches& searches, Id only) {
    const Project& project = searches.project;
    const auto can_matter = [&](const Shared<Area>& area) {
        return (area->id == only && (is_room(*area) || depends_on_whole_tour(*area))) ||
               has_actor<Upgrade, Key>(project, *area);
    };
    TourBuilder builder(searches);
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
    for (const Stop* other : stops_at(tour, stop.area)) {
        if (other->likelihood != Likelihood::supposed) {
            all = all | other->circumstances.carried;
        }
    }
    for (const KeyColor color : values_of<KeyColor>()) {
        all.keys[color] = own.keys[color] == 0 ? std::min(all.keys[color], 1) : 0;
    }
    return {all.abilities.without(own.abilities),
            all.jump_height > own.jump_height ? all.jump_height : 0, all.keys};
}

std::string describe(Upgrades upgrades, Moveset moveset) {
    std::vector<std::string> things;
    if (!upgrades.abilities.empty()) {
        things.push_back(describe(Lessons{upgrades.abilities}, moveset));
    }
    if (upgrades.jump_height > 0) {
        things.emplace_back("a higher jump");
    }
    for (const KeyColor color : values_of<KeyColor>()) {
        const std::string key = fmt::format("{} key", name_of(color));
        if (const int count = upgrades.keys[color]; count > 0) {
            things.push_back(count == 1 ? "a " + key : counted(count, key));
        }
    }
    return join(things, " and ");
}

std::string describe_way_in(const Project& project, const Tour& tour, const Stop& stop) {
    const Area& area = **find_area(project, stop.area);
    const Upgrades carried = stop.circumstances.carried;
    std::vector<std::string> parts;
    if (const Id way_in = stop.circumstances.scenario.trip.from.id) {
        parts.push_back("by the " + describe_doorway(area, way_in));
    }
    const auto add = [&](std::string_view word, Upgrades upgrades) {
        if (upgrades != Upgrades{}) {
            parts.push_back(fmt::format("{} {}", word, describe(upgrades, area.settings.moveset)));
        }
    };
    add("with", carried);
    add(carried == Upgrades{} ? "without" : "but without", left_behind(tour, stop));
    if (stop.likelihood == Likelihood::deliberate) {
        const bool has_keys_left = left_behind(tour, stop).keys != Keys{};
        parts.emplace_back(has_keys_left ? "after stepping round a key"
                                         : "after stepping round an upgrade");
    }
    return join(parts, " ");
}

} // namespace ghostline
