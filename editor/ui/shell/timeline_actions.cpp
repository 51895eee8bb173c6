#include "shell/timeline_actions.h"

#include "widgets/icons.h"

namespace ghostline {
namespace {

Action scrub_action(std::string id, std::string label, std::vector<std::string> keys,
                    std::function<int(const Ui&)> target) {
    return {.id = std::move(id),
            .label = std::move(label),
            .icon = icon::to_start,
            .shortcuts = std::move(keys),
            .run = [target = std::move(target)](Ui& ui) { ui.editor->playhead.go_to(target(ui)); },
            .repeats = true};
}

} // namespace

int timeline_extent(const Ui& ui) {
    constexpr int fight_preview = 12 * ticks_per_second;
    const Arena& arena = ui.editor->ghosts.stage().arena;
    int extent = arena.posts.empty() && arena.waves.empty() ? 0 : fight_preview;
    for (const Entity& entity : *ui.workspace().area().entities) {
        extent = std::max(extent, moves(entity) ? cycle_ticks(*path_of(entity)) : 0);
    }
    for (const auto& ghost : ui.editor->ghosts.all()) {
        extent = std::max(extent, ui.editor->ghosts.is_shown(*ghost) ? ghost->trace.ticks() : 0);
    }
    return extent;
}

void add_timeline_actions(Actions& actions) {
    actions.add_group(
        "Play",
        {
            {.id = "run_timeline",
             .label = "Run the timeline",
             .icon = icon::play,
             .shortcuts = {"Enter"},
             .run = [](Ui& ui) { ui.editor->playhead.toggle(); },
             .checked = [](const Ui& ui) { return ui.editor->playhead.is_running(); }},
            scrub_action("tick_back", "Back a tick", {","},
                         [](const Ui& ui) { return ui.editor->playhead.tick() - 1; }),
            // On AZERTY, the key marked with a period is the semicolon's.
            scrub_action("tick_on", "On a tick", {".", ";"},
                         [](const Ui& ui) { return ui.editor->playhead.tick() + 1; }),
            scrub_action("timeline_start", "To the start", {"Home"}, [](const Ui&) { return 0; }),
            scrub_action("timeline_end", "To the end", {"End"}, timeline_extent),
        });
}

} // namespace ghostline
