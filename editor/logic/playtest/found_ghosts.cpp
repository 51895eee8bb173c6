// The part of Ghosts that takes up the route finder's answers.
#include "base/text.h"
#include "playtest/ghosts.h"

#include <fmt/core.h>

namespace ghostline {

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

std::shared_ptr<const TimingWindows> Ghosts::windows_of(const Ghost* ghost) {
    attempt_windows_.collect();
    if (ghost != nullptr && ghost->key.kind == GhostKind::attempt) {
        const auto make_task = [&] {
            return windows_task(*ghost->played_on, Route{.start = ghost->start,
                                                         .inputs = ghost->inputs,
                                                         .head_start = ghost->head_start});
        };
        return attempt_windows_.ask(ghost->key.id.bits, make_task).answer;
    }
    attempt_windows_.rest();
    if (ghost == nullptr || ghost->key.kind == GhostKind::route) {
        return ghost != nullptr ? finder.route_windows().answer : nullptr;
    }
    const Latest<FoundGhost>& found =
        finder.found(ghost->key.kind == GhostKind::casual ? RouteStyle::casual : RouteStyle::fast);
    return found.is_stale ? nullptr
                          : std::shared_ptr<const TimingWindows>(found.answer, &found->windows);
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

} // namespace ghostline
