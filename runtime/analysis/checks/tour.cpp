#include "checks/tour.h"

#include "base/text.h"
#include "checks/fingerprints.h"
#include "devices/kinds.h"
#include "rooms/area_choice.h"
#include "rooms/journey.h"
#include "search/query.h"

#include <fmt/core.h>

#include <deque>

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

/// With every upgrade and every key of the stage.
Upgrades with_everything(const Stage& stage, Upgrades carried) {
    for (const Device& device : stage.devices) {
        if (const auto* key = std::get_if<GiveKey>(&device.effect)) {
            carried.keys[key->color] = std::min(carried.keys[key->color] + 1, limits::keys);
        }
    }
    return carried | every_grant(stage);
}

class TourBuilder {
public:
    TourBuilder(const Project& project, Memo<Passage>& passages, const ShouldStop& should_stop)
        : project_(project), passages_(passages), should_stop_(should_stop) {
        for (const Shared<Area>& area : project.areas) {
            if (has_actor<KeyLock>(project, *area)) {
                areas_with_locks_.insert(area->id);
            }
        }
    }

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
    /// The keys and locks that are gone, by area and room.
    using Spent = std::map<std::pair<Id, std::size_t>, std::vector<Id>>;

    struct Move {
        std::size_t stop = 0;
        std::size_t leg = 0;
        Visit to;
        Upgrades carried;
        Likelihood likelihood = Likelihood::ordinary;
        Spent spent;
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
        const auto& known = stops_[entrance_of(move.to)];
        if (const auto same = known.find({move.carried.bits(), move.spent}); same != known.end()) {
            return same->second;
        }
        // A way in that is only supposed adds nothing to one that is known.
        if (move.likelihood == Likelihood::supposed && !known.empty()) {
            return known.rbegin()->second;
        }
        return add_stop(move.to, move.carried, move.likelihood, move.spent);
    }

    std::size_t add_stop(const Visit& visit, Upgrades carried, Likelihood likelihood,
                         Spent spent = {}) {
        const std::size_t index = tour_.stops.size();
        stops_[entrance_of(visit)].emplace(std::pair(carried.bits(), spent), index);
        const auto gone = spent.find({visit.area, visit.room});
        Stop stop{visit.area,
                  {visit.scenario, shut_doors(project_, visit), carried,
                   gone != spent.end() ? gone->second : std::vector<Id>{}},
                  likelihood};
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
            const auto go_on = [&](const Takings& takings, Likelihood how) {
                if (onward.visit) {
                    add_move({index, stop.legs.size(), *onward.visit, carried,
                              std::max(how, likelihood), spent},
                             visit, takings);
                }
            };
            for (std::size_t each = 0; each < passage.takings.size(); ++each) {
                taken_out = taken_out | passage.takings[each].upgrades;
                go_on(passage.takings[each], each < passage.ordinary_count
                                                 ? Likelihood::ordinary
                                                 : Likelihood::deliberate);
            }
            if (passage.takings.empty()) {
                go_on({with_everything(stage, carried)}, Likelihood::supposed);
            }
            stop.legs.push_back({std::move(way),
                                 first && first == visit.scenario.trip.from.id,
                                 passage.finding,
                                 {},
                                 !onward.visit && onward.obstacle.empty()});
        }
        if (stop.legs.empty()) {
            suppose_an_exit(index, visit, with_everything(stage, carried), stop);
        }
        if (likelihood != Likelihood::supposed && !has_too_many_trips(area)) {
            add_retries(index, visit, area, stage, taken_out, spent, stop);
        }
        tour_.stops.push_back(std::move(stop));
        return index;
    }

    /// `move` has what the hero came into `from` with.
    void add_move(Move move, const Visit& from, const Takings& takings) {
        move.carried = move.carried | takings.upgrades;
        move.carried.keys = takings.upgrades.keys;
        if (!takings.spent.empty()) {
            std::vector<Id>& gone = move.spent[{from.area, from.room}];
            gone.insert(gone.end(), takings.spent.begin(), takings.spent.end());
            std::ranges::sort(gone);
        }
        // Only doors lead back, so what else is gone need not tell one player from another.
        if (!move.to.map) {
            move.spent.clear();
        }
        moves_[static_cast<std::size_t>(move.likelihood)].push_back(std::move(move));
    }

    /// An upgrade outlasts a death, so one that no run can take out may still be had.
    void add_retries(std::size_t index, const Visit& visit, const Area& area, const Stage& stage,
                     Upgrades had, const Spent& spent, Stop& stop) {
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
                     stop.circumstances.carried | granted_by(stage, pickup), stop.likelihood,
                     spent});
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
        const bool keys_travel =
            areas_with_locks_.size() > (is_room(area) ? 0 : areas_with_locks_.count(area.id));
        const std::uint64_t key =
            hash_inputs(hash_of(hash_for_routes(one_way, area), keys_travel), hint);
        const Passage* known = passages_.find(key);
        Passage passage = known != nullptr
                              ? *known
                              : find_passage(one_way, area, hint, keys_travel, should_stop_);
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
    std::set<Id> areas_with_locks_;
    /// By what is carried and what is gone.
    std::map<Entrance, std::map<std::pair<std::uint64_t, Spent>, std::size_t>> stops_;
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
        return (area->id == only && is_room(*area)) || has_actor<Upgrade, Key>(project, *area);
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
    for (const KeyColor color : values_of<KeyColor>()) {
        all.keys[color] = own.keys[color] == 0 ? std::min(all.keys[color], 1) : 0;
    }
    return {all.abilities.without(own.abilities),
            all.jump_height > own.jump_height ? all.jump_height : 0, all.keys};
}

std::string describe_way_in(const Project& project, const Tour& tour, const Stop& stop) {
    const Area& area = **find_area(project, stop.area);
    const auto& [scenario, shut, carried, spent] = stop.circumstances;
    std::vector<std::string> parts;
    if (scenario.trip.from.id) {
        parts.push_back(
            fmt::format("by the {} door", lowercase(door_name(area, scenario.trip.from.id))));
    }
    const auto add = [&](std::string_view word, Upgrades upgrades) {
        std::vector<std::string> things;
        if (!upgrades.abilities.empty()) {
            things.push_back(describe(Lessons{upgrades.abilities}, area.settings.moveset));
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
        if (!things.empty()) {
            parts.push_back(fmt::format("{} {}", word, join(things, " and ")));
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
