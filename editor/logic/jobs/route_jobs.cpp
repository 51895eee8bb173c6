#include "jobs/route_jobs.h"

#include "checks/fingerprints.h"
#include "rooms/staging.h"
#include "rooms/teaching.h"

#include <chrono>

namespace ghostline {

void RouteJobs::update(const Project& project, Id open, const WantedRoutes& wanted) {
    const Shared<Area>* area = find_area(project, open);
    // The checks wait for the ghosts' first answers, which the designer is looking at.
    const auto is_awaited = [](const GhostJob& each) {
        return each.job.is_running() && !each.latest.is_current();
    };
    wanted.checks ? checks_.update(project, open, std::ranges::any_of(ghosts_, is_awaited))
                  : checks_.switch_off();
    notice_changes(project, area != nullptr ? *area : project.areas.front(), wanted);
    for (const RouteStyle style : values_of<RouteStyle>()) {
        update_ghost(style, wanted.ghosts);
    }
    update_reach(wanted.reach);
    update_windows(project, wanted.timed_route);
    update_repair(project);
    update_matrix(project, wanted.matrix);
}

void RouteJobs::settle(const Project& project, Id open, const WantedRoutes& wanted) {
    for (update(project, open, wanted); busy(); update(project, open, wanted)) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

bool RouteJobs::busy() const {
    return is_foreground_busy() || checks_.busy();
}

void RouteJobs::ask_repair(Id route) {
    repairing_ = route;
    repaired_.reset();
}

void RouteJobs::notice_changes(const Project& project, const Shared<Area>& area,
                               const WantedRoutes& wanted) {
    const Scenario& scenario = wanted.scenario;
    // A loadout that is chosen stands for all that the hero brings.
    const Upgrades carried = scenario.loadout.id ? Upgrades{} : checks_.carried_into(area->id);
    const bool is_retuned = std::exchange(rules_, shared_rules_of(project)) != rules_;
    const bool is_edited = !std::ranges::equal(areas_, project.areas, &Shared<Area>::shares);
    if (area->id != open_->id) {
        forget_open_area();
    }
    if (scenario.trip != scenario_.trip || wanted.query != query_) {
        std::ranges::for_each(ghosts_, [](GhostJob& ghost) { ghost.latest = {}; });
    }
    if (!is_retuned && !is_edited && area.shares(open_) && scenario == scenario_ &&
        wanted.query == query_ && carried == carried_) {
        return;
    }
    areas_ = project.areas;
    open_ = area;
    scenario_ = scenario;
    query_ = wanted.query;
    carried_ = carried;
    taught_earlier_ = taught_before(project, area->id);
    staged_ = staged(project, *area, scenario);
    const Stage drawn = compile(project, *area);
    const bool is_as_drawn = !is_room(*area) && scenario == Scenario{};
    Stage stage = is_as_drawn ? drawn : compile(project, *staged_);
    stage.techniques = staged_->techniques;
    stage_ = as_asked(with_upgrades(std::move(stage), carried), query_, cell_size(*area));
    gameplay_ = hash_for_scenarios(project, *area, drawn);
    // The matrix names entities by their ids.
    matrix_key_ = hash_of(hash_entity_ids(gameplay_, drawn), hash_for_routes(drawn, *area),
                          staged_->teaches.bits, staged_->techniques.bits);
    ghost_key_ = hash_entity_ids(hash_for_routes(*stage_, *staged_), *stage_);
}

/// A stale answer may stand in after an edit, but never for another area.
void RouteJobs::forget_open_area() {
    for (GhostJob& ghost : ghosts_) {
        ghost.latest = {};
    }
    reach_ = {};
    matrix_ = {};
    if (open_->id) {
        repairing_ = {};
    }
}

void RouteJobs::update_ghost(RouteStyle style, bool is_wanted) {
    auto& [job, latest] = ghosts_[slot_of(style)];
    job.collect();
    if (!is_wanted) {
        job.rest();
        latest = {};
        return;
    }
    const std::uint64_t key = hash_of(ghost_key_, is_harder());
    Inputs& last_route = last_routes_[open_->id][slot_of(style)];
    // A search that was broken off goes on from its own best route.
    if (const Latest<FoundGhost> known = job.find(key);
        known && known.answer != latest.answer && known->finding.found()) {
        last_route = known->finding.inputs;
    }
    const Work polish = is_harder() ? polish_ * (harder_polish / usual_polish) : polish_;
    latest.refresh(job.ask(key, [&] {
        return ghost_task(stage_, staged_, {style, last_route, polish, is_harder()});
    }));
}

void RouteJobs::update_reach(std::optional<Abilities> abilities) {
    reach_job_.collect();
    if (!abilities) {
        reach_job_.rest();
        reach_ = {};
        return;
    }
    // The map names coins and exits by their ids, which the stage's hash leaves out.
    const std::uint64_t key = hash_entity_ids(hash_of(stage_->hash, abilities->bits), *stage_);
    reach_.refresh(reach_job_.ask(key, [&] { return reach_task(stage_, *abilities); }));
}

void RouteJobs::update_windows(const Project& project, Id route) {
    windows_job_.collect();
    if (const Shared<Route>* found = find_shared(open_->routes, route)) {
        windows_ = windows_job_.ask(hash_route(gameplay_, **found), [&] {
            return windows_task(compile(project, staged(project, *open_, (*found)->scenario)),
                                *found);
        });
    } else {
        windows_job_.rest();
        windows_ = {};
    }
}

void RouteJobs::update_matrix(const Project& project, bool is_wanted) {
    matrix_job_.collect();
    if (!is_wanted) {
        matrix_job_.rest();
        matrix_ = {};
        return;
    }
    matrix_.refresh(matrix_job_.ask(matrix_key_, [&] {
        return [project, area = open_](const auto& publish, const ShouldStop& should_stop) {
            publish(work_out_matrix(project, *area, should_stop, publish));
        };
    }));
}

void RouteJobs::update_repair(const Project& project) {
    repair_job_.collect();
    const Shared<Route>* route = find_shared(open_->routes, repairing_);
    if (route == nullptr) {
        repair_job_.rest();
        repairing_ = {};
        return;
    }
    const Latest<Finding> finding = repair_job_.ask(hash_route(matrix_key_, **route), [&] {
        return repair_task(compile(project, staged(project, *open_, (*route)->scenario)), *route);
    });
    if (!finding.is_searching) {
        repaired_ = {open_->id, std::exchange(repairing_, {}), *finding};
    }
}

bool RouteJobs::is_foreground_busy() const {
    const auto is_running = [](const GhostJob& ghost) { return ghost.job.is_running(); };
    return std::ranges::any_of(ghosts_, is_running) || reach_job_.is_running() ||
           windows_job_.is_running() || matrix_job_.is_running() || static_cast<bool>(repairing_);
}

} // namespace ghostline
