#include "checks/playthrough.h"

#include "replay/ending.h"
#include "rooms/two_rooms.h"
#include "step/crossing.h"
#include "stepping/query.h"

#include <queue>

namespace ghostline {
namespace {

using BannedLinks = std::set<std::pair<const Leg*, std::size_t>>;

/// Dijkstra's search, in which the game's end is one more stop.
std::optional<TourPath> quickest_path(const Tour& tour, std::size_t first,
                                      const PlaythroughRequest& request, bool with_retries,
                                      const BannedLinks& banned) {
    const std::size_t end = tour.stops.size();
    struct Reached {
        int ticks = std::numeric_limits<int>::max();
        std::size_t from = 0;
        std::pair<const Leg*, Link> by;
    };
    std::vector<Reached> reached(end + 1);
    using Waiting = std::pair<int, std::size_t>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
    const auto offer = [&](std::size_t from, const Leg& leg, Link link) {
        const Loot& loot = leg.loot[link.loot];
        const int ticks = reached[from].ticks + 1 + static_cast<int>(loot.run.size());
        if (ticks < reached[link.stop].ticks && !banned.contains({&leg, link.loot}) &&
            (!request.may_take || request.may_take(link, loot))) {
            reached[link.stop] = {ticks, from, {&leg, link}};
            waiting.emplace(ticks, link.stop);
        }
    };
    reached[first].ticks = 0;
    for (waiting.emplace(0, first); !waiting.empty();) {
        const std::size_t stop = waiting.top().second;
        waiting.pop();
        if (request.is_goal ? request.is_goal(stop) : stop == end) {
            TourPath path;
            for (std::size_t each = stop; each != first; each = reached[each].from) {
                path.push_back(reached[each].by);
            }
            std::ranges::reverse(path);
            return path;
        }
        for (const Leg& leg : tour.stops[stop].legs) {
            if (!leg.finding.found() || (leg.is_retry && !with_retries)) {
                continue;
            }
            std::ranges::for_each(leg.next, [&](Link link) { offer(stop, leg, link); });
            if (leg.ends_game && !request.is_goal) {
                offer(stop, leg, {end, 0});
            }
        }
    }
    return std::nullopt;
}

/// Makes a run pick up and open what that of the loot did, in the same order, and open no more.
Stage with_errands(Stage stage, const Loot& loot) {
    std::set<int> locks;
    bool has_keys = stage.upgrades.keys != Keys{};
    for (const Id errand : loot.errands) {
        const Device* device = find_device(stage.devices, errand);
        const auto* lock = device != nullptr ? std::get_if<Unlock>(&device->effect) : nullptr;
        const bool is_key = device != nullptr && std::holds_alternative<GiveKey>(device->effect);
        has_keys = has_keys || is_key;
        if (device == nullptr || (lock != nullptr && !locks.insert(lock->lock).second) ||
            Path::moves(device->path) || stage.via_count == limits::vias) {
            continue;
        }
        const Box box = device->box;
        stage = lock != nullptr ? opening(stage, errand) : passing(stage, {&box, 1});
    }
    return forbidding(stage, [&](const Fixture& trigger) {
        const Device* device = device_of(stage, trigger);
        const auto* lock = device != nullptr ? std::get_if<Unlock>(&device->effect) : nullptr;
        return has_keys && lock != nullptr && !locks.contains(lock->lock);
    });
}

class PlaythroughSearch {
public:
    PlaythroughSearch(const TourSearches& searches, const Tour& tour,
                      const PlaythroughRequest& request)
        : searches_(searches), tour_(tour), request_(request) {}

    Playthrough run() && {
        constexpr std::size_t most_bans = 12;
        std::optional<TourPath> path = quickest_path(tour_, 0, request_, false, banned_);
        polish_ = path ? request_.polish / std::max<Work>(1, std::ssize(*path)) : 0;
        moves_.push_back({0, tour_.stops.front().circumstances});
        while (path && !searches_.is_stopped()) {
            if (follow(*path)) {
                return finish(Outcome::found);
            }
            path = banned_.size() < most_bans
                       ? quickest_path(tour_, moves_.back().stop, request_, false, banned_)
                       : std::nullopt;
        }
        if (!furthest_.empty()) {
            moves_ = std::move(furthest_);
        }
        return finish(failure_);
    }

private:
    using Spent = std::map<std::pair<Id, std::size_t>, std::vector<Id>>;

    /// One stay in an area, from the state in which the hero really comes to it.
    struct Move {
        std::size_t stop = 0;
        Circumstances circumstances;
        Spent spent;
        Inputs inputs;
        /// What is left of a run that was searched for together with the room before.
        Inputs hint;
    };

    /// False if it gets stuck, in which case that link is banned.
    bool follow(const TourPath& path) {
        for (std::size_t index = 0; index < path.size(); ++index) {
            const auto [leg, link] = path[index];
            const bool can_aim = index > 0 && moves_.back().circumstances.entrant;
            if (take(*leg, link, {}, can_aim ? SearchDepth::glance : SearchDepth::usual)) {
                continue;
            }
            // It may have come through badly, so the room before aims for this run's first floor.
            const std::vector<Move> before = moves_;
            if (can_aim) {
                moves_.pop_back();
                const auto [earlier_leg, earlier_link] = path[index - 1];
                if (!take(*earlier_leg, earlier_link, first_floor(earlier_link.stop, *leg, link),
                          SearchDepth::usual, true)) {
                    moves_ = before;
                }
            }
            if (!can_aim || !take(*leg, link, {}, SearchDepth::usual)) {
                furthest_ = moves_.size() > furthest_.size() ? moves_ : furthest_;
                banned_.insert({leg, link.loot});
                return false;
            }
        }
        return true;
    }

    const Area& drawn(std::size_t stop) const {
        return **find_area(searches_.project, tour_.stops[stop].area);
    }

    std::optional<Point> first_floor(std::size_t stop, const Leg& leg, Link link) const {
        const Circumstances& circumstances = tour_.stops[stop].circumstances;
        const Stage stage =
            stage_of(searches_.project, as_played(searches_.project, drawn(stop), circumstances),
                     circumstances);
        State state = start_state(stage, *stage.spawn);
        for (const Input input : leg.loot[link.loot].run) {
            if (state.hero.body.on_floor) {
                return rounded(to_pixels(state.hero.body.feet));
            }
            step(state, input, stage, nullptr);
        }
        return std::nullopt;
    }

    Stage as_searched(const Stage& real, const Area& area, const WayOut& way) const {
        const Stage stage = forbidding(leaving_by(real, way), [&](const Fixture& trigger) {
            const Device* device = device_of(real, trigger);
            return device != nullptr && request_.avoids && request_.avoids(*device);
        });
        return with_abilities(stage, abilities_for(request_.style, area));
    }

    /// Plays the last move, and adds the next. With `aims`, it searches on into the next room.
    bool take(const Leg& leg, Link link, std::optional<Point> floor, SearchDepth depth,
              bool aims = false) {
        const Project& project = searches_.project;
        Move& move = moves_.back();
        const Loot& loot = leg.loot[link.loot];
        const Area area = as_played(project, drawn(move.stop), move.circumstances);
        const Stage real = stage_of(project, area, move.circumstances);
        const Opening* opening = find_opening(area, leg.way.entities.front());
        Stage stage = with_errands(as_searched(real, area, leg.way), loot);
        stage = aims ? with_landing(project, area, stage, *opening, floor) : stage;
        const Finding finding =
            searches_.route(stage, {.style = request_.style,
                                    .earlier = move.hint.empty() ? loot.run : move.hint,
                                    .polish = polish_,
                                    .depth = depth});
        move.inputs = finding.inputs;
        const State state = end_of_run(leaving_by(real, leg.way), *real.spawn, finding.inputs);
        if (!finding.found() || state.hero.fate != Fate::exit) {
            const bool is_fight = leg.finding.is_fought || finding.outcome == Outcome::needs_fight;
            failure_ = is_fight ? Outcome::needs_fight : failure_;
            return false;
        }
        move.inputs.resize(state.tick);
        if (link.stop < tour_.stops.size()) {
            Move next = move_after(move, state, real, link.stop);
            next.hint.assign(finding.inputs.begin() + state.tick, finding.inputs.end());
            if (opening != nullptr) {
                next.circumstances.entrant = crossing_from(state, area, *opening);
            }
            moves_.push_back(std::move(next));
        }
        return true;
    }

    Move move_after(const Move& move, const State& state, const Stage& stage,
                    std::size_t stop) const {
        Move next{stop, tour_.stops[stop].circumstances, move.spent};
        if (const std::vector<Id> spent = spent_keys_and_locks(state.world, stage);
            !spent.empty()) {
            std::vector<Id>& gone = next.spent[tour_.stops[move.stop].room()];
            gone.insert(gone.end(), spent.begin(), spent.end());
            std::ranges::sort(gone);
        }
        const auto gone = next.spent.find(tour_.stops[stop].room());
        next.circumstances.spent = gone != next.spent.end() ? gone->second : std::vector<Id>{};
        next.circumstances.carried = move.circumstances.carried | state.world.upgrades;
        next.circumstances.carried.keys = keys_of(state.hero);
        next.circumstances.entrant.reset();
        return next;
    }

    /// A run that ended on the threshold of its goal would hardly be seen there.
    void play_on_at_goal() {
        Move& last = moves_.back();
        const Area area = as_played(searches_.project, drawn(last.stop), last.circumstances);
        const Stage real = stage_of(searches_.project, area, last.circumstances);
        const Box room = to_box(area.bounds.grown(-cell_size(area)));
        const Stage asked = request_.last_way
                                ? as_searched(real, area, *request_.last_way)
                                : or_standing_in(as_searched(real, area, {{Id{1}}}), {&room, 1});
        last.inputs = searches_.route(asked, {.polish = 0, .depth = SearchDepth::glance}).inputs;
    }

    Playthrough finish(Outcome outcome) {
        if (outcome == Outcome::found && request_.is_goal) {
            play_on_at_goal();
        }
        Playthrough run{outcome};
        for (Move& move : moves_) {
            run.parts.push_back({tour_.stops[move.stop].area, std::move(move.circumstances),
                                 std::move(move.inputs)});
        }
        return run;
    }

    const TourSearches& searches_;
    const Tour& tour_;
    const PlaythroughRequest& request_;
    Work polish_ = 0;
    std::vector<Move> moves_;
    std::vector<Move> furthest_;
    BannedLinks banned_;
    Outcome failure_ = Outcome::not_found;
};

bool is_marked_on_world(EventKind kind) {
    return kind == EventKind::upgrade || kind == EventKind::key || kind == EventKind::key_used ||
           kind == EventKind::teleport;
}

} // namespace

std::optional<TourPath> path_to_goal(const Tour& tour, const PlaythroughRequest& request,
                                     bool with_retries) {
    return tour.linked > 0 ? quickest_path(tour, 0, request, with_retries, {}) : std::nullopt;
}

Playthrough play_through(const TourSearches& searches, const Tour& tour,
                         const PlaythroughRequest& request) {
    return tour.linked > 0 ? PlaythroughSearch(searches, tour, request).run()
                           : Playthrough{Outcome::no_spawn};
}

Trace world_trace(const Project& project, const Playthrough& run, int depth) {
    Trace whole;
    for (const RunPart& part : run.parts) {
        const Area* area = find_record(project.areas, part.area);
        if (area == nullptr || !area->place || area->place->depth != depth) {
            continue;
        }
        const Stage stage =
            stage_of(project, as_played(project, *area, part.circumstances), part.circumstances);
        const Trace trace = stage.spawn ? replay(stage, *stage.spawn, part.inputs) : Trace{};
        const int before = whole.ticks() + 1;
        const Point shift = area->place->position;
        if (!part.circumstances.entrant && before > 0) {
            whole.marks.push_back(
                {before, {EventKind::teleport, to_position(rounded(whole.samples.back().feet))}});
        }
        for (Sample sample : trace.samples) {
            sample.feet += to_real(shift);
            whole.samples.push_back(sample);
        }
        for (Mark mark : trace.marks) {
            mark.tick += before;
            mark.event.at += to_position(shift);
            if (is_marked_on_world(mark.event.kind)) {
                whole.marks.push_back(mark);
            }
        }
    }
    return whole;
}

} // namespace ghostline
