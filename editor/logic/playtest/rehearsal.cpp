#include "playtest/rehearsal.h"

#include "rooms/staging.h"

namespace ghostline {
namespace {

/// The one on which the ghost's inputs give its trace.
Shared<Stage> stage_played_by(const Ghost& ghost, const Workspace& workspace) {
    if (ghost.played_on) {
        return *ghost.played_on;
    }
    const Area area = staged(workspace.project(), workspace.area(), ghost.scenario);
    const Stage stage = compile(workspace.project(), area);
    return with_head_start(with_upgrades(stage, ghost.carried), ghost.head_start);
}

} // namespace

void Rehearsal::follow(const Workspace& workspace, const Ghosts& ghosts,
                       const std::shared_ptr<const Ghost>& ghost, int wave) {
    const std::tuple source{workspace.document().revision(), ghosts.stage().hash, ghost, wave};
    if (std::exchange(source_, source) == source) {
        return;
    }
    if (!has_combat(ghosts.stage())) {
        scrubber_.reset();
    } else if (ghost && !ghost->trace.samples.empty()) {
        const Shared<Stage> stage = stage_played_by(*ghost, workspace);
        scrubber_.emplace(stage, rounded(ghost->trace.at(0).feet), ghost->inputs);
    } else {
        scrubber_.emplace(with_head_start(ghosts.stage(), {.wave = wave}));
    }
}

} // namespace ghostline
