#include "playtest/ghosts.h"

#include "base/text.h"
#include "document/lists.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::string unused_route_name(const Area& area, std::string_view wanted, Id except = {}) {
    return unused_name_among(area.routes, typed_or(wanted, "Route"), except);
}

} // namespace

void Ghosts::update(Workspace& workspace) {
    const Id id = workspace.area().id;
    AreaGhosts& area = areas_[id];
    // Until the designer chooses, a room shows the trip that the world's ghost takes through it.
    if (Trip& trip = area.choice.chosen.trip; trip_or_first(workspace.area(), trip) != trip) {
        const auto taken = finder.checks().trips_through(workspace.area());
        trip = taken.empty() ? trip : taken.front().first;
    }
    const Scenario viewed = area.choice.scenario_in(workspace.area());
    stages_.follow(workspace.project(), id, viewed);
    finder.update(workspace.project(), stages_, area.query);
    apply_repair(workspace);
    stages_.follow(workspace.project(), id, viewed);

    testers.update(workspace);

    listed_.clear();
    list_found(RouteStyle::casual);
    list_found(RouteStyle::fast);
    for (const Shared<Route>& route : workspace.area().routes) {
        Replayed& replayed = area.routes[route->id];
        if (replayed.stage_hash != stages_.gameplay_hash() || !replayed.route.shares(route)) {
            replay_route(workspace.project(), route, replayed);
        }
        listed_.push_back(replayed.ghost);
    }
    std::ranges::copy(area.attempts, std::back_inserter(listed_));
    timing_.update(workspace.project(), stages_, find(selected));
}

std::shared_ptr<const Ghost> Ghosts::find(std::optional<GhostKey> key) const {
    const auto found =
        std::ranges::find_if(listed_, [&](const auto& ghost) { return ghost->key == key; });
    return found != listed_.end() ? *found : nullptr;
}

GhostKey Ghosts::add_attempt(Attempt attempt, std::string name) {
    AreaGhosts& area = areas_[attempt.area];
    const int number = ++area.attempt_count;
    const GhostKey key{GhostKind::attempt, {hash_of(attempt.area.bits, number)}};
    if (attempt.trace.fate == Fate::died) {
        area.deaths.push_back(attempt.trace.samples.back().feet);
    }
    auto& attempts = area.attempts;
    attempts.push_front(std::make_shared<const Ghost>(
        Ghost{.key = key,
              .name = name.empty() ? fmt::format("Attempt {}", number) : std::move(name),
              .start = attempt.start,
              .inputs = std::move(attempt.inputs),
              .trace = std::move(attempt.trace),
              .played_on = attempt.stage,
              .carried = attempt.carried,
              .scenario = attempt.scenario,
              .head_start = std::move(attempt.head_start)}));
    attempts.resize(std::min(attempts.size(), most_attempts));
    return key;
}

GhostKey Ghosts::show_found(Attempt run, std::string name) {
    std::erase_if(areas_[run.area].attempts,
                  [&](const auto& ghost) { return ghost->key == last_found_; });
    return last_found_ = add_attempt(std::move(run), std::move(name));
}

void Ghosts::keep(Workspace& workspace, const Ghost& ghost, std::string_view name) {
    if (ghost.played_on && (*ghost.played_on)->entrant) {
        workspace.notify("That run came in from next door at speed, so it cannot be kept with this "
                         "room. Play the room from its way in, and keep that.");
        return;
    }
    const Route route{workspace.new_id(), unused_route_name(workspace.area(), name),
                      ghost.start,        ghost.trace.fate == Fate::exit && !ghost.has_goal,
                      ghost.inputs,       ghost.carried,
                      ghost.scenario,     ghost.head_start};
    workspace.edit_area("Keep route", [&](Area& area) { area.routes.emplace_back(route); });
    areas_[workspace.area().id].routes[route.id].last_good = std::make_shared<const Ghost>(ghost);
    selected = GhostKey{GhostKind::route, route.id};
    show(*selected, true);
    if (ghost.key.kind == GhostKind::attempt) {
        show(ghost.key, false);
    }
}

void Ghosts::rename(Workspace& workspace, GhostKey route, std::string_view name) {
    workspace.edit_area("Rename route", [&](Area& area) {
        for (Shared<Route>& each : area.routes) {
            if (each->id == route.id) {
                each.edit().name = unused_route_name(area, name, route.id);
            }
        }
    });
    selected = route;
}

void Ghosts::remove(Workspace& workspace, GhostKey key) {
    std::erase_if(areas_[workspace.area().id].attempts,
                  [&](const auto& ghost) { return ghost->key == key; });
    if (key.kind == GhostKind::route) {
        workspace.edit_area("Delete route", [&](Area& area) {
            std::erase_if(area.routes,
                          [&](const Shared<Route>& route) { return route->id == key.id; });
        });
    }
}

bool Ghosts::is_shown(const Ghost& ghost) const {
    if (ghost.trace.samples.empty()) {
        return false;
    }
    // It would seem to stand on air, and to pass through what is there now.
    const bool is_elsewhere =
        ghost.scenario.variant != scenario().variant ||
        (ghost.key.kind == GhostKind::route && ghost.scenario.trip != scenario().trip);
    if (!ghost.search && is_elsewhere && ghost.key != selected) {
        return false;
    }
    if (const auto chosen = shown_.find(ghost.key); chosen != shown_.end()) {
        return chosen->second;
    }
    const bool has_found_ones = !listed_.empty() && listed_.front()->search;
    return ghost.key.kind != GhostKind::route || ghost.breaks_at || !has_found_ones;
}

bool Ghosts::is_faint(const Ghost& ghost) const {
    if (ghost.key.kind != GhostKind::attempt || ghost.key == selected) {
        return false;
    }
    return open().attempts.empty() || open().attempts.front()->key != ghost.key;
}

void Ghosts::replay_route(const Project& project, const Shared<Route>& route,
                          Replayed& replayed) const {
    Ghost ghost{{GhostKind::route, route->id}, route->name, route->start, route->inputs.unpacked()};
    ghost.carried = route->carried;
    ghost.head_start = route->head_start;
    ghost.scenario = route->scenario;
    ghost.scenario.trip = trip_or_first(*stages_.area(), route->scenario.trip);
    const Shared<Stage> stage = stages_.in(project, ghost.scenario);
    if (const std::optional<Point> start = start_of(*route, *stage)) {
        ghost.trace = replay(*stage, *start, *route);
    }
    if (route->arrives && (ghost.trace.fate != Fate::exit ||
                           has_lost_a_door(*stages_.area(), route->scenario.trip))) {
        const auto parted = replayed.last_good
                                ? first_difference(replayed.last_good->trace, ghost.trace)
                                : std::nullopt;
        ghost.breaks_at = parted.value_or(std::max(0, ghost.trace.ticks()));
    }
    replayed.route = route;
    replayed.stage_hash = stages_.gameplay_hash();
    replayed.ghost = std::make_shared<const Ghost>(std::move(ghost));
    if (!replayed.ghost->breaks_at) {
        replayed.last_good = replayed.ghost;
    }
}

void Ghosts::list_found(RouteStyle style) {
    const Latest<FoundGhost>& latest = finder.found(style);
    Found& found = found_[static_cast<std::size_t>(style)];
    const std::uint64_t key = hash_of(finder.stage()->hash, latest.is_stale, latest.is_searching);
    if (latest.answer != found.source || key != found.key ||
        (found.ghost && found.ghost->scenario != scenario())) {
        found = {latest.answer, ghost_of(style), key};
    }
    if (found.ghost) {
        listed_.push_back(found.ghost);
    }
}

/// One from before the last edit is played again, and shown only if it still arrives.
std::shared_ptr<const Ghost> Ghosts::ghost_of(RouteStyle style) const {
    const Latest<FoundGhost>& found = finder.found(style);
    const Stage& stage = *finder.stage();
    if (!found) {
        return nullptr;
    }
    Ghost ghost{.key = key_of(style),
                .name = style == RouteStyle::casual ? "Casual" : "Fastest",
                .start = query().start,
                .inputs = found->finding.inputs,
                .trace = found->trace,
                .search = found->finding.outcome,
                .played_on = with_abilities(stage, abilities_for(style, *stages_.staged_area())),
                .carried = finder.carried(),
                .scenario = scenario(),
                .is_provisional = found.is_searching,
                .is_fought = found->finding.is_fought,
                .has_goal = query().goal.has_value()};
    if (found.is_stale) {
        if (!found->finding.found() || !stage.spawn) {
            return nullptr;
        }
        ghost.trace = replay(**ghost.played_on, *stage.spawn, ghost.inputs);
        if (ghost.trace.fate != Fate::exit) {
            return nullptr;
        }
    }
    return std::make_shared<const Ghost>(std::move(ghost));
}

void Ghosts::apply_repair(Workspace& workspace) {
    // An edit now would cut the designer's gesture in two.
    const std::optional<Repair> repair =
        workspace.document().in_gesture() ? std::nullopt : finder.take_repair();
    const Shared<Route>* route = repair && repair->area == workspace.area().id
                                     ? find_shared(workspace.area().routes, repair->route)
                                     : nullptr;
    if (route == nullptr) {
        return;
    }
    const std::string name = in_quotes((*route)->name);
    if (!repair->finding.found()) {
        workspace.notify(fmt::format("{} was not repaired: {}.", name, describe(repair->finding)));
        return;
    }
    const std::ptrdiff_t index = route - workspace.area().routes.data();
    workspace.edit_area("Repair route", [&](Area& area) {
        Route& mended = area.routes[index].edit();
        mended.inputs = repair->finding.inputs;
        if (Trip& trip = mended.scenario.trip; has_lost_a_door(area, trip)) {
            trip = trip_or_first(area, trip);
        }
    });
    show({GhostKind::route, repair->route}, true);
    workspace.notify(fmt::format("Repaired {}: it reaches the exit in {}.", name,
                                 format_seconds(repair->finding.ticks())));
}

std::uint64_t Ghosts::route_key(const Ghost& ghost) const {
    std::uint64_t key = stage().hash;
    for (const Input input : ghost.inputs) {
        key = hash_of(key, input.bits);
    }
    return key;
}

std::optional<bool> Ghosts::is_confirmed(const Ghost& ghost) const {
    const auto found =
        arrives_in_game.empty() ? arrives_in_game.end() : arrives_in_game.find(route_key(ghost));
    return found != arrives_in_game.end() ? std::optional(found->second) : std::nullopt;
}

bool Ghosts::rests_on_guesses(const Ghost& ghost) const {
    const bool has_failed = !ghost.is_provisional && (ghost.search == Outcome::not_found ||
                                                      ghost.search == Outcome::impossible);
    return (ghost.trace.fate == Fate::exit || has_failed) && !stages().area()->doubts.empty() &&
           !is_confirmed(ghost);
}

} // namespace ghostline
