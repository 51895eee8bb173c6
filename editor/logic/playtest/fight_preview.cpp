#include "playtest/fight_preview.h"

namespace ghostline {

void FightPreview::follow(const Workspace& workspace, const Ghosts& ghosts,
                          const std::shared_ptr<const Ghost>& ghost, int wave) {
    const std::tuple source{workspace.document().revision(), ghosts.stage().hash, ghost, wave};
    if (std::exchange(source_, source) == source) {
        return;
    }
    if (!has_combat(ghosts.stage())) {
        scrubber_.reset();
    } else if (ghost && !ghost->trace.samples.empty()) {
        // The one on which the ghost's inputs give its trace.
        const Shared<Stage> stage =
            ghost->played_on
                ? *ghost->played_on
                : with_head_start(
                      with_upgrades(*ghosts.stages().in(workspace.project(), ghost->scenario),
                                    ghost->carried),
                      ghost->head_start);
        scrubber_.emplace(stage, rounded(ghost->trace.at(0).feet), ghost->inputs);
    } else {
        scrubber_.emplace(with_head_start(ghosts.stage(), {.wave = wave}));
    }
}

} // namespace ghostline
