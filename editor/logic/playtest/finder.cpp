#include "playtest/finder.h"

#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::array shown_styles{RouteStyle::casual, RouteStyle::fast};

} // namespace

void Finder::update(Workspace& workspace, Ghosts& ghosts) {
    const bool times_a_route = ghosts.selected && ghosts.selected->kind == GhostKind::route;
    const Scenario scenario = ghosts.viewing(workspace.area().id).scenario_in(workspace.area());
    const WantedRoutes wanted{.ghosts = is_on,
                              .checks = is_on,
                              .reach = reach_abilities,
                              .timed_route = times_a_route ? ghosts.selected->id : Id{},
                              .scenario = scenario,
                              .matrix = shows_matrix,
                              .query = ghosts.query(workspace.area().id)};
    jobs_.update(workspace.project(), workspace.area().id, wanted);
    feats_job_.collect();
    apply_repair(workspace, ghosts);

    std::vector<std::shared_ptr<const Ghost>> found;
    for (std::size_t slot = 0; slot < shown_styles.size(); ++slot) {
        const Latest<FoundGhost>& latest = jobs_.ghost(shown_styles[slot]);
        Shown& shown = shown_[slot];
        const std::uint64_t key =
            hash_of(jobs_.stage()->hash, latest.is_stale, latest.is_searching);
        if (latest.answer != shown.source || key != shown.key ||
            (shown.ghost && shown.ghost->scenario != scenario)) {
            shown = {latest.answer, ghost_of(shown_styles[slot], wanted), key};
        }
        if (shown.ghost) {
            found.push_back(shown.ghost);
        }
    }
    ghosts.update(workspace, std::move(found));
    windows_ = windows_of(ghosts.find(ghosts.selected).get());
}

/// One from before the last edit is played again, and shown only if it still arrives.
std::shared_ptr<const Ghost> Finder::ghost_of(RouteStyle style, const WantedRoutes& wanted) const {
    const Latest<FoundGhost>& found = jobs_.ghost(style);
    const Stage& stage = *jobs_.stage();
    if (!found) {
        return nullptr;
    }
    Ghost ghost{.key = key_of(style),
                .name = style == RouteStyle::casual ? "Casual" : "Fastest",
                .start = wanted.query.start,
                .inputs = found->finding.inputs,
                .trace = found->trace,
                .search = found->finding.outcome,
                .played_on = with_abilities(stage, jobs_.abilities_of(style)),
                .carried = jobs_.carried(),
                .scenario = wanted.scenario,
                .is_provisional = found.is_searching,
                .has_goal = wanted.query.goal.has_value()};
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

Latest<std::vector<Feats>> Finder::feats(const Tuning& tuning, Moveset moveset) {
    const auto make_task = [&] {
        return [tuning, moveset](const auto& publish, const ShouldStop& should_stop) {
            publish(measure_feats(tuning, moveset, should_stop));
        };
    };
    feats_.refresh(feats_job_.ask(hash_physics(compile_physics(tuning, moveset)), make_task));
    return feats_;
}

std::shared_ptr<const TimingWindows> Finder::windows_of(const Ghost* ghost) {
    attempt_windows_.collect();
    if (ghost == nullptr || ghost->key.kind != GhostKind::attempt) {
        attempt_windows_.rest();
    }
    if (ghost == nullptr) {
        return nullptr;
    }
    if (ghost->key.kind == GhostKind::route) {
        return jobs_.route_windows().answer;
    }
    if (ghost->key.kind == GhostKind::attempt) {
        const auto make_task = [&] {
            return windows_task(*ghost->played_on, Route{.start = ghost->start,
                                                         .inputs = ghost->inputs,
                                                         .head_start = ghost->head_start});
        };
        return attempt_windows_.ask(ghost->key.id.bits, make_task).answer;
    }
    const std::shared_ptr<const FoundGhost>& source =
        shown_[ghost->key.kind == GhostKind::casual ? 0 : 1].source;
    const bool is_stale =
        jobs_.ghost(shown_styles[ghost->key.kind == GhostKind::casual ? 0 : 1]).is_stale;
    return is_stale ? nullptr : std::shared_ptr<const TimingWindows>(source, &source->windows);
}

void Finder::apply_repair(Workspace& workspace, Ghosts& ghosts) {
    // An edit now would cut the designer's gesture in two.
    const std::optional<Repair> repair =
        workspace.document().in_gesture() ? std::nullopt : jobs_.take_repair();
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
    ghosts.show({GhostKind::route, repair->route}, true);
    workspace.notify(fmt::format("Repaired {}: it reaches the exit in {}.", name,
                                 format_seconds(repair->finding.ticks())));
}

std::string describe(const TimingWindow& window) {
    const std::string press = window.is_release
                                  ? fmt::format("Letting go of {}", name_of(window.button))
                                  : label_of(name_of(window.button));
    if (!window.works) {
        return press + " does not reach the next landing";
    }
    const bool is_open_ended = std::max(window.early, window.late) >= widest_slip;
    return fmt::format("{} works for {}{}", press, counted(window.ticks(), "tick"),
                       is_open_ended ? " or more" : "");
}

} // namespace ghostline
