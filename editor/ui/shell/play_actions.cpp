#include "shell/play_actions.h"

#include "widgets/icons.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void play_from_pointer(Ui& ui) {
    if (ui.panes.canvas.pointer) {
        start_playing(ui, ui.panes.canvas.pointer);
    } else {
        ui.panes.canvas.asks_for_start = true;
    }
}

void stop_playing(Ui& ui) {
    Editor& editor = *ui.editor;
    editor.playtest.stop(editor.ghosts);
    editor.ghosts.rival.reset();
    ui.panes.tab = ui.panes.tab_before_play;
}

/// The selected ghost or, with none, the latest attempt.
std::shared_ptr<const Ghost> ghost_in_hand(const Ui& ui) {
    const Ghosts& ghosts = ui.editor->ghosts;
    if (auto selected = ghosts.find(ghosts.selected)) {
        return selected;
    }
    const auto latest = std::ranges::find(ghosts.all(), GhostKind::attempt,
                                          [](const auto& ghost) { return ghost->key.kind; });
    return latest != ghosts.all().end() ? *latest : nullptr;
}

Action scrub_action(std::string id, std::string label, std::string key,
                    std::function<int(const Ui&)> target) {
    return {.id = std::move(id),
            .label = std::move(label),
            .icon = icon::to_start,
            .shortcuts = {std::move(key)},
            .run = [target = std::move(target)](Ui& ui) { ui.editor->playhead.go_to(target(ui)); },
            .repeats = true};
}

} // namespace

void start_playing(Ui& ui, std::optional<Vec2> from) {
    Editor& editor = *ui.editor;
    ui.panes.canvas.asks_for_start = false;
    editor.playtest.start(editor.workspace, editor.ghosts, from);
    if (editor.playtest.is_running()) {
        ui.panes.tab_before_play = std::exchange(ui.panes.tab, SideTab::movement);
        ui.controls.take_tapped();
        ui.controls.take_start();
        // However long the last idle frame was, play begins at its first tick.
        ui.input.seconds = 0;
    }
}

void ask_to_keep(Ui& ui, const std::shared_ptr<const Ghost>& ghost) {
    const bool is_attempt = ghost->key.kind == GhostKind::attempt;
    ui.dialogs.open(prompt("Keep as a route", is_attempt ? "My route" : ghost->name, "Keep",
                           [ghost](Ui& later, const std::string& name) {
                               later.editor->ghosts.keep(later.workspace(), *ghost, name);
                           }));
}

void race(Ui& ui, GhostKey ghost) {
    ui.editor->ghosts.rival = ghost;
    start_playing(ui, std::nullopt);
}

int timeline_extent(const Ui& ui) {
    int extent = 0;
    for (const Entity& entity : *ui.workspace().area().entities) {
        extent = std::max(extent, moves(entity) ? cycle_ticks(*path_of(entity)) : 0);
    }
    for (const auto& ghost : ui.editor->ghosts.all()) {
        extent = std::max(extent, ui.editor->ghosts.is_shown(*ghost) ? ghost->trace.ticks() : 0);
    }
    return extent;
}

void add_play_actions(Actions& actions) {
    actions.add_group(
        "Play", {
                    {.id = "play",
                     .label = "Play",
                     .icon = icon::play,
                     .shortcuts = {"F5"},
                     .run = [](Ui& ui) { start_playing(ui, std::nullopt); },
                     .when = When::editing},
                    {"play_here", "Play from the pointer", icon::target, {"F6"}, play_from_pointer},
                    {.id = "restart",
                     .label = "Restart",
                     .icon = icon::undo,
                     .shortcuts = {"R", "F5"},
                     .run = [](Ui& ui) { ui.editor->playtest.restart(); },
                     .when = When::playing},
                    {.id = "stop",
                     .label = "Stop",
                     .icon = icon::stop,
                     .shortcuts = {"Esc", "Shift+Esc", "F8"},
                     .run = stop_playing,
                     .when = When::playing},
                });
    actions.add_group("Play", {
                                  {"keep",
                                   "Keep the ghost as a route…",
                                   icon::keep,
                                   {"K"},
                                   [](Ui& ui) { ask_to_keep(ui, ghost_in_hand(ui)); },
                                   [](const Ui& ui) {
                                       return ghost_in_hand(ui) &&
                                              ghost_in_hand(ui)->key.kind != GhostKind::route;
                                   }},
                                  {"race",
                                   "Race the ghost",
                                   icon::race,
                                   {"Shift+F5"},
                                   [](Ui& ui) { race(ui, ghost_in_hand(ui)->key); },
                                   [](const Ui& ui) { return ghost_in_hand(ui) != nullptr; }},
                              });
    actions.add_group(
        "Play",
        {
            {.id = "run_timeline",
             .label = "Run the timeline",
             .icon = icon::play,
             .shortcuts = {"Enter"},
             .run = [](Ui& ui) { ui.editor->playhead.toggle(); },
             .checked = [](const Ui& ui) { return ui.editor->playhead.is_running(); }},
            scrub_action("tick_back", "Back a tick", ",",
                         [](const Ui& ui) { return ui.editor->playhead.tick() - 1; }),
            scrub_action("tick_on", "On a tick", ".",
                         [](const Ui& ui) { return ui.editor->playhead.tick() + 1; }),
            scrub_action("timeline_start", "To the start", "Home", [](const Ui&) { return 0; }),
            scrub_action("timeline_end", "To the end", "End", timeline_extent),
        });
}

} // namespace ghostline
