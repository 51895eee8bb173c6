#include "jobs/route_finder.h"

#include "checks/fingerprints.h"
#include "rooms/teaching.h"
#include "search/repair.h"

namespace ghostline {

void RouteFinder::update(const Project& project, const AreaStages& open, const Query& query) {
    stages_ = &open;
    // The checks wait for the ghosts' first answers, which the designer is looking at.
    const auto is_awaited = [](const GhostJob& each) {
        return each.job.is_running() && !each.latest.is_current();
    };
    is_on ? checks_.update(project, open, std::ranges::any_of(ghosts_, is_awaited))
          : checks_.switch_off();
    notice_changes(project, open, query);
    for (const RouteStyle style : values_of<RouteStyle>()) {
        update_ghost(open, style);
    }
    update_reach();
    update_repair(project, open);
    update_matrix(project, open);
    jump_limits_job_.collect();
}

bool RouteFinder::busy() const {
    const auto is_running = [](const GhostJob& ghost) { return ghost.job.is_running(); };
    return std::ranges::any_of(ghosts_, is_running) || reach_job_.is_running() ||
           matrix_job_.is_running() || jump_limits_job_.is_running() ||
           static_cast<bool>(repairing_) || checks_.busy();
}

Latest<std::vector<JumpLimits>> RouteFinder::jump_limits(const Tuning& tuning, Moveset moveset) {
    const Physics physics = compile_physics(tuning, moveset);
    const std::uint64_t key = hash_physics(physics, compile_shape(tuning.body, physics));
    jump_limits_.refresh(jump_limits_job_.ask(key, [&] {
        return [tuning, moveset](const auto& publish, const ShouldStop& should_stop) {
            publish(measure_jump_limits(tuning, moveset, should_stop));
        };
    }));
    return jump_limits_;
}

void RouteFinder::ask_repair(Id route) {
    repairing_ = route;
    repaired_.reset();
}

void RouteFinder::notice_changes(const Project& project, const AreaStages& open,
                                 const Query& query) {
    const Area& area = *open.area();
    // A loadout that is chosen stands for all that the hero brings.
    const Upgrades carried =
        open.scenario().loadout.id ? Upgrades{} : checks_.carried_into(area, open.scenario().trip);
    if (area.id != open_) {
        // A stale answer may stand in after an edit, but never for another area.
        reach_ = {};
        matrix_ = {};
        repairing_ = open_ ? Id{} : repairing_;
    }
    if (area.id != open_ || open.scenario().trip != trip_ || query != query_) {
        std::ranges::for_each(ghosts_, [](GhostJob& ghost) { ghost.latest = {}; });
    }
    if (open.viewed().shares(viewed_) && query == query_ && carried == carried_) {
        return;
    }
    open_ = area.id;
    trip_ = open.scenario().trip;
    viewed_ = open.viewed();
    query_ = query;
    carried_ = carried;
    taught_earlier_ = taught_before(project, area.id);
    stage_ = as_asked(with_upgrades(*viewed_, carried), query_, cell_size(area));
    const Area& staged = *open.staged_area();
    // The matrix names entities by their ids.
    matrix_key_ = hash_of(hash_entity_ids(open.gameplay_hash(), open.as_drawn()),
                          hash_for_routes(open.as_drawn(), area), staged.teaches.bits,
                          staged.techniques.bits);
    ghost_key_ = hash_entity_ids(hash_for_routes(*stage_, staged), *stage_);
}

void RouteFinder::update_ghost(const AreaStages& open, RouteStyle style) {
    auto& [job, latest, helpers] = ghosts_[slot_of(style)];
    job.collect();
    if (!is_on) {
        job.rest();
        latest = {};
        return;
    }
    const std::uint64_t key = hash_of(ghost_key_, is_harder());
    Inputs& last_route = last_routes_[open_][slot_of(style)];
    // A search that was broken off goes on from its own best route.
    if (const Latest<FoundGhost> known = job.find(key);
        known && known.answer != latest.answer && known->finding.found()) {
        last_route = known->finding.inputs;
    }
    const Work polish = is_harder() ? polish_ * (harder_polish / usual_polish) : polish_;
    latest.refresh(job.ask(key, [&, &helpers = helpers] {
        const GhostRequest request{style, last_route, polish, is_harder(), helpers};
        return [stage = stage_, area = open.staged_area(), request](const auto& publish,
                                                                    const ShouldStop& should_stop) {
            find_ghost(*stage, *area, request, publish, should_stop);
        };
    }));
}

void RouteFinder::update_reach() {
    const Abilities abilities = reach_abilities.value_or(Abilities{});
    // The map names coins and exits by their ids, which the stage's hash leaves out.
    const std::uint64_t key =
        reach_abilities ? hash_entity_ids(hash_of(stage_->hash, abilities.bits), *stage_) : 0;
    reach_job_.keep_up(reach_, reach_abilities.has_value(), key, [&] {
        return [stage = stage_, abilities](const auto& publish, const ShouldStop& should_stop) {
            publish(map_reach(with_abilities(*stage, abilities),
                              {.on_progress = publish, .should_stop = should_stop}));
        };
    });
}

void RouteFinder::update_matrix(const Project& project, const AreaStages& open) {
    matrix_job_.keep_up(matrix_, shows_matrix, matrix_key_, [&] {
        return [project, area = open.area()](const auto& publish, const ShouldStop& should_stop) {
            publish(work_out_matrix(project, *area, should_stop, publish));
        };
    });
}

void RouteFinder::update_repair(const Project& project, const AreaStages& open) {
    repair_job_.collect();
    const Shared<Route>* route = find_shared(open.area()->routes, repairing_);
    if (route == nullptr) {
        repair_job_.rest();
        repairing_ = {};
        return;
    }
    const Latest<Finding> finding = repair_job_.ask(hash_route(matrix_key_, **route), [&] {
        return [stage = open.in(project, (*route)->scenario),
                broken = *route](const auto& publish, const ShouldStop& should_stop) {
            publish(repair_route(*stage, *broken, should_stop));
        };
    });
    if (!finding.is_searching) {
        repaired_ = {open_, std::exchange(repairing_, {}), *finding};
    }
}

} // namespace ghostline
