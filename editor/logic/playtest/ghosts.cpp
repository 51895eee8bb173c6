#include "playtest/ghosts.h"

#include "base/text.h"
#include "checks/fingerprints.h"
#include "document/naming.h"
#include "rooms/staging.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::string unused_route_name(const Area& area, std::string_view wanted, Id except = {}) {
    return unused_name_among(area.routes, typed_or(wanted, "Route"), except);
}

} // namespace

std::string outcome_of(const Ghost& ghost) {
    if (ghost.is_provisional && ghost.is_approach()) {
        return "Searching…";
    }
    if (ghost.search == Outcome::needs_fight) {
        return "Depends on a fight";
    }
    if (ghost.is_approach()) {
        return label_of(describe(Finding{*ghost.search}));
    }
    if (ghost.trace.samples.empty()) {
        return "No spawn to start from";
    }
    const std::string time = format_seconds(ghost.breaks_at.value_or(ghost.trace.ticks()));
    if (ghost.breaks_at) {
        return "Breaks at " + time;
    }
    switch (ghost.trace.fate) {
    case Fate::exit:
        return ghost.head_start.wave > 0
                   ? fmt::format("From wave {} in {}", ghost.head_start.wave + 1, time)
                   : (ghost.has_goal ? "There in " : "Exit in ") + time;
    case Fate::died:
        return "Died at " + time;
    case Fate::running:
        break;
    }
    return "Stopped at " + time;
}

void Ghosts::update(const Workspace& workspace, std::vector<std::shared_ptr<const Ghost>> found) {
    const Area& area = workspace.area();
    const Scenario scenario = viewing(area.id).scenario_in(area);
    if (area.id != area_ || workspace.document().revision() != revision_ || scenario != scenario_) {
        area_ = area.id;
        revision_ = workspace.document().revision();
        scenario_ = scenario;
        const Project& project = workspace.project();
        stage_ = compile(project, area);
        gameplay_ = hash_for_scenarios(project, area, stage_);
        if (is_room(area) || scenario != Scenario{}) {
            stage_ = compile(project, staged(project, area, scenario));
        }
    }
    listed_ = std::move(found);
    for (const Shared<Route>& route : area.routes) {
        Replayed& replayed = routes_[{area_, route->id}];
        if (replayed.stage_hash != gameplay_ || !replayed.route.shares(route)) {
            replay_route(workspace, route, replayed);
        }
        listed_.push_back(replayed.ghost);
    }
    std::ranges::copy(attempts_[area_], std::back_inserter(listed_));
}

std::shared_ptr<const Ghost> Ghosts::find(std::optional<GhostKey> key) const {
    const auto found =
        std::ranges::find_if(listed_, [&](const auto& ghost) { return ghost->key == key; });
    return found != listed_.end() ? *found : nullptr;
}

GhostKey Ghosts::add_attempt(Attempt attempt, std::string name) {
    const int number = ++attempt_counts_[attempt.area];
    const GhostKey key{GhostKind::attempt, {hash_of(attempt.area.bits, number)}};
    if (attempt.trace.fate == Fate::died) {
        deaths_[attempt.area].push_back(attempt.trace.samples.back().feet);
    }
    auto& attempts = attempts_[attempt.area];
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
    std::erase_if(attempts_[run.area],
                  [&](const auto& ghost) { return ghost->key == last_found_; });
    return last_found_ = add_attempt(std::move(run), std::move(name));
}

void Ghosts::keep(Workspace& workspace, const Ghost& ghost, std::string_view name) {
    const Route route{workspace.new_id(), unused_route_name(workspace.area(), name),
                      ghost.start,        ghost.trace.fate == Fate::exit && !ghost.has_goal,
                      ghost.inputs,       ghost.carried,
                      ghost.scenario,     ghost.head_start};
    workspace.edit_area("Keep route", [&](Area& area) { area.routes.emplace_back(route); });
    routes_[{workspace.area().id, route.id}].last_good = std::make_shared<const Ghost>(ghost);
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
    std::erase_if(attempts_[workspace.area().id],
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
        ghost.scenario.variant != scenario_.variant ||
        (ghost.key.kind == GhostKind::route && ghost.scenario.trip != scenario_.trip);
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
    const auto attempts = attempts_.find(area_);
    return attempts->second.empty() || attempts->second.front()->key != ghost.key;
}

void Ghosts::replay_route(const Workspace& workspace, const Shared<Route>& route,
                          Replayed& replayed) const {
    Ghost ghost{{GhostKind::route, route->id}, route->name, route->start, route->inputs};
    ghost.carried = route->carried;
    ghost.head_start = route->head_start;
    ghost.scenario = route->scenario;
    ghost.scenario.trip = trip_or_first(workspace.area(), route->scenario.trip);
    const Project& project = workspace.project();
    const Stage stage = ghost.scenario == scenario_
                            ? stage_
                            : compile(project, staged(project, workspace.area(), ghost.scenario));
    if (const std::optional<Point> start = start_of(*route, stage)) {
        ghost.trace = replay(stage, *start, *route);
    }
    if (route->arrives && (ghost.trace.fate != Fate::exit ||
                           has_lost_a_door(workspace.area(), route->scenario.trip))) {
        const auto parted = replayed.last_good
                                ? first_difference(replayed.last_good->trace, ghost.trace)
                                : std::nullopt;
        ghost.breaks_at = parted.value_or(std::max(0, ghost.trace.ticks()));
    }
    replayed.route = route;
    replayed.stage_hash = gameplay_;
    replayed.ghost = std::make_shared<const Ghost>(std::move(ghost));
    if (!replayed.ghost->breaks_at) {
        replayed.last_good = replayed.ghost;
    }
}

} // namespace ghostline
