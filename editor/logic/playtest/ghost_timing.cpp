#include "playtest/ghost_timing.h"

#include "checks/fingerprints.h"

namespace ghostline {

void GhostTiming::update(const Project& project, const AreaStages& stages,
                         const std::shared_ptr<const Ghost>& ghost) {
    if (ghost != ghost_) {
        turn_to(project, stages, ghost);
    }
    job_.keep_up(windows_, task_ != nullptr, key_, [&] { return task_; });
}

void GhostTiming::turn_to(const Project& project, const AreaStages& stages,
                          const std::shared_ptr<const Ghost>& ghost) {
    // A found ghost keeps its old ones for a moment, or they would blink each time it improves.
    if (!ghost || !ghost->search || !ghost_ || ghost_->key != ghost->key) {
        windows_ = {};
    }
    ghost_ = ghost;
    task_ = nullptr;
    if (!ghost || ghost->is_approach() || ghost->is_fought) {
        return;
    }
    const Shared<Stage> stage =
        ghost->played_on ? *ghost->played_on : stages.in(project, ghost->scenario);
    // A stage that it was played on has its upgrades already.
    const Route route{.start = ghost->start,
                      .inputs = ghost->inputs,
                      .carried = ghost->played_on ? Upgrades{} : ghost->carried,
                      .head_start = ghost->head_start};
    key_ = hash_route(stage->hash, route);
    task_ = [stage, route, ghost](const auto& publish, const ShouldStop& should_stop) {
        const std::optional<Point> start = start_of(route, *stage);
        publish(start ? timing_windows(stage_for_route(route, *stage), *start, ghost->inputs,
                                       should_stop)
                      : TimingWindows{});
    };
}

} // namespace ghostline
