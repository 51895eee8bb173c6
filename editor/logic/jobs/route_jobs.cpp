#include "jobs/route_jobs.h"

#include "rooms/staging.h"
#include "search/fingerprints.h"

#include <chrono>

namespace ghostline {
namespace {

/// Opening a project or changing its tuning touches every area. That is spread over frames.
constexpr int compiles_per_update = 4;

std::uint64_t hash_routes(std::uint64_t hash, const Area& area) {
    for (const Shared<Route>& route : area.routes) {
        hash = hash_route(hash, *route);
    }
    return hash;
}

} // namespace

void RouteJobs::update(const Project& project, Id open, const WantedRoutes& wanted) {
    const Shared<Area>* area = find_area(project, open);
    notice_changes(project, area != nullptr ? *area : project.areas.front(), wanted.scenario);
    for (const RouteStyle style : values_of<RouteStyle>()) {
        update_ghost(style, wanted.ghosts);
    }
    update_reach(wanted.reach);
    update_windows(project, wanted.timed_route);
    update_repair(project);
    update_matrix(project, wanted.matrix);
    wants_checks_ = wanted.checks;
    update_checks(project);
}

void RouteJobs::settle(const Project& project, Id open, const WantedRoutes& wanted) {
    for (update(project, open, wanted); busy(); update(project, open, wanted)) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

bool RouteJobs::busy() const {
    return is_foreground_busy() || has_unchecked_;
}

Latest<AreaCheck> RouteJobs::check(Id area) const {
    const auto found = watches_.find(area);
    return wants_checks_ && found != watches_.end() ? found->second.check : Latest<AreaCheck>{};
}

void RouteJobs::ask_repair(Id route) {
    repairing_ = route;
    repaired_.reset();
}

void RouteJobs::notice_changes(const Project& project, const Shared<Area>& area,
                               const Scenario& scenario) {
    const auto rules = std::tie(project.tuning, project.loadouts, project.enemies, project.weapons);
    const bool is_retuned = rules_ != rules;
    rules_ = rules;
    const std::uint64_t destinations = hash_destinations(project);
    if (std::exchange(destinations_, destinations) != destinations || is_retuned) {
        std::erase_if(watches_, [&](const auto& entry) {
            return find_area(project, entry.first) == nullptr;
        });
        for (auto& [id, watch] : watches_) {
            watch.area.reset();
        }
    }
    if (area->id != open_->id) {
        forget_open_area();
    }
    if (scenario.trip != scenario_.trip) {
        std::ranges::for_each(ghosts_, [](GhostJob& ghost) { ghost.latest = {}; });
    }
    if (is_retuned || !area.shares(open_) || scenario != scenario_) {
        open_ = area;
        scenario_ = scenario;
        staged_ = area;
        stage_ = compile(project, *area);
        gameplay_ = hash_for_scenarios(project, *area, *stage_);
        matrix_key_ = hash_routes(hash_of(gameplay_, area->teaches.bits), *area);
        // Its skips name entities by their ids, which the stage's hash leaves out.
        for (const Fixtures* fixtures : {&stage_->platforms, &stage_->triggers}) {
            for (const Fixture& fixture : fixtures->all()) {
                matrix_key_ = hash_of(matrix_key_, fixture.entity.bits);
            }
        }
        if (is_room(*area) || scenario != Scenario{}) {
            staged_ = staged(project, *area, scenario);
            stage_ = compile(project, *staged_);
        }
        // A search builds on the kept routes.
        ghost_key_ = hash_routes(stage_->hash, *staged_);
    }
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
    const std::uint64_t key = hash_of(ghost_key_, abilities_for(style, *open_).bits);
    Inputs& last_route = watches_[open_->id].routes[slot_of(style)];
    // A search that was broken off goes on from its own best route.
    if (const Latest<FoundGhost> known = job.find(key);
        known && known.answer != latest.answer && known->finding.found()) {
        last_route = known->finding.inputs;
    }
    latest.refresh(
        job.ask(key, [&] { return ghost_task(stage_, staged_, style, last_route, polish_); }));
}

void RouteJobs::update_reach(std::optional<Abilities> abilities) {
    reach_job_.collect();
    if (!abilities) {
        reach_job_.rest();
        reach_ = {};
        return;
    }
    // The map names coins and exits by their ids, which the stage's hash leaves out.
    std::uint64_t key = hash_of(stage_->hash, abilities->bits);
    for (const Fixture& trigger : stage_->triggers.all()) {
        key += scramble(key ^ trigger.entity.bits);
    }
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
    const Latest<Finding> finding = repair_job_.ask(hash_route(gameplay_, **route), [&] {
        return repair_task(compile(project, staged(project, *open_, (*route)->scenario)), *route);
    });
    if (!finding.is_searching) {
        repaired_ = {open_->id, std::exchange(repairing_, {}), *finding};
    }
}

void RouteJobs::update_checks(const Project& project) {
    check_job_.collect();
    check_job_.set_paused(is_foreground_busy());
    has_unchecked_ = false;
    if (wants_checks_) {
        int compiles_left = compiles_per_update;
        update_check(project, open_, compiles_left);
        for (const Shared<Area>& area : project.areas) {
            update_check(project, area, compiles_left);
        }
    }
    if (!has_unchecked_) {
        check_job_.rest();
    }
}

/// The first area that is found unchecked gets the worker.
void RouteJobs::update_check(const Project& project, const Shared<Area>& area, int& compiles_left) {
    Watch& watch = watches_[area->id];
    if (!watch.area || !watch.area->shares(area)) {
        watch.check.refresh({.is_searching = true});
        if (compiles_left-- <= 0) {
            has_unchecked_ = true;
            return;
        }
        watch.area = area;
        const Shared<Stage> stage = area.shares(staged_) ? stage_ : compile(project, *area);
        watch.check_key = hash_for_check(project, *area, *stage);
    }
    if (watch.check.is_searching) {
        watch.check.refresh(check_job_.find(watch.check_key));
    }
    if (watch.check.is_searching && !std::exchange(has_unchecked_, true)) {
        check_job_.ask(watch.check_key, [&] { return check_task(project, area); });
    }
}

bool RouteJobs::is_foreground_busy() const {
    const auto is_running = [](const GhostJob& ghost) { return ghost.job.is_running(); };
    return std::ranges::any_of(ghosts_, is_running) || reach_job_.is_running() ||
           windows_job_.is_running() || matrix_job_.is_running() || static_cast<bool>(repairing_);
}

} // namespace ghostline
