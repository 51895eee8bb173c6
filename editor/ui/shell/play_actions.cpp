#include "shell/play_actions.h"

#include "base/text.h"
#include "widgets/icons.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void play_from_pointer(Ui& ui) {
    if (ui.panes.canvas.pointer) {
        start_playing(ui, ui.panes.canvas.pointer);
    } else {
        ui.panes.canvas.next_click = ClickPurpose::play_start;
    }
}

/// Shows the level where the game was looking, ready to be edited.
void look_at_game(Ui& ui) {
    Editor& editor = *ui.editor;
    const GameScreen& screen = editor.playtest.screen();
    editor.workspace.show_area(screen.game().area().id);
    const View view = screen.view(ui.panes.canvas.size);
    editor.viewport().look_at(view.visible().centre(), view.zoom);
}

/// A step or a rewind can take the hero through a door, to a checkpoint or off the canvas.
void keep_hero_in_view(Ui& ui) {
    Editor& editor = *ui.editor;
    const Game& game = editor.playtest.screen().game();
    const Vec2 feet = to_pixels(game.state().hero.body.feet);
    const auto is_seen = [&] {
        return editor.viewport().view(ui.panes.canvas.size).visible().contains(feet);
    };
    if (game.area().id != editor.workspace.area().id) {
        look_at_game(ui);
    }
    if (!is_seen()) {
        editor.viewport().look_at(feet);
    }
}

void show_paused_game(Ui& ui) {
    if (ui.editor->playtest.is_running()) {
        look_at_game(ui);
    }
    ui.editor->playtest.pause();
    ui.panes.page = Page::level;
}

/// Play takes up from its first tick, with no press left over from the editor.
void hand_keys_to_game(Ui& ui) {
    ui.controls.take_tapped();
    ui.controls.take_start();
    ui.input.seconds = 0;
}

void toggle_pause(Ui& ui) {
    if (ui.editor->playtest.is_running()) {
        show_paused_game(ui);
    } else {
        ui.editor->playtest.resume();
        hand_keys_to_game(ui);
    }
}

/// Ends any game that is paused, and notes where to come back to.
void prepare_to_play(Ui& ui) {
    Editor& editor = *ui.editor;
    if (!editor.playtest.has_game()) {
        ui.panes.before_play = {editor.workspace.focus(), editor.viewports, ui.panes.page,
                                ui.panes.tab, editor.playhead.tick()};
    }
    editor.playtest.stop(editor.ghosts);
    ui.panes.canvas.next_click.reset();
}

Action step_action(std::string id, std::string label, std::string_view icon,
                   std::vector<std::string> keys, bool forwards) {
    return {.id = std::move(id),
            .label = std::move(label),
            .icon = icon,
            .shortcuts = std::move(keys),
            .run =
                [forwards](Ui& ui) {
                    show_paused_game(ui);
                    Playtest& playtest = ui.editor->playtest;
                    forwards ? playtest.step(ui.controls.held())
                             : playtest.rewind(to_seconds(1) / playtest.speed);
                    keep_hero_in_view(ui);
                },
            .repeats = true};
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

void play_from_wave(Ui& ui) {
    Editor& editor = *ui.editor;
    prepare_to_play(ui);
    editor.playtest.start_at_wave(editor.workspace, editor.ghosts,
                                  editor.tools.chosen_squad(editor.workspace)->wave);
    if (editor.playtest.is_running()) {
        hand_keys_to_game(ui);
    }
}

} // namespace

void start_playing(Ui& ui, std::optional<Vec2> from) {
    Editor& editor = *ui.editor;
    prepare_to_play(ui);
    editor.ghosts.update(editor.workspace);
    if (ui.panes.page == Page::map && first_room(editor.workspace.project()) != nullptr) {
        editor.playtest.start_map(editor.workspace);
    } else {
        editor.playtest.start(editor.workspace, editor.ghosts, from,
                              editor.ghosts.finder.carried());
    }
    if (editor.playtest.is_running()) {
        ui.panes.tab = SideTab::movement;
        hand_keys_to_game(ui);
    }
}

void stop_playing(Ui& ui) {
    Editor& editor = *ui.editor;
    if (!editor.playtest.has_game()) {
        return;
    }
    editor.playtest.stop(editor.ghosts);
    editor.ghosts.rival.reset();
    const BeforePlay& before = ui.panes.before_play;
    editor.workspace.show_area(before.focus.area);
    editor.workspace.select(before.focus.selection, before.focus.region);
    editor.viewports = before.viewports;
    editor.playhead.go_to(before.tick);
    ui.panes.page = before.page;
    ui.panes.tab = before.tab;
}

void take_over(Ui& ui, const Ghost& ghost) {
    const int tick = ui.editor->playhead.tick();
    prepare_to_play(ui);
    ui.editor->playtest.take_over(ui.workspace(), ghost, tick);
    if (ui.editor->playtest.has_game()) {
        look_at_game(ui);
    }
}

void advance_game(Ui& ui) {
    Editor& editor = *ui.editor;
    Playtest& playtest = editor.playtest;
    playtest.follow(editor.workspace, editor.ghosts);
    if (!playtest.has_game()) {
        return;
    }
    ui.controls.moveset = playtest.screen().game().stage().physics.moveset;
    ui.controls.is_armed = has_combat(playtest.screen().game().stage());
    const Input tapped = ui.controls.take_tapped();
    const bool has_keys = !ImGui::GetIO().WantTextInput && !ui.dialogs.is_open();
    if (!ui.input.held.contains(playtest.rewind_key)) {
        playtest.rewind_key.clear();
    }
    if (!playtest.rewind_key.empty()) {
        playtest.rewind(ui.input.seconds);
        if (playtest.is_paused()) {
            keep_hero_in_view(ui);
        }
    } else if (playtest.is_running()) {
        if (ui.controls.take_start()) {
            playtest.restart();
        }
        playtest.advance(ui.input.seconds, has_keys ? ui.controls.held() : Input{},
                         has_keys ? tapped : Input{});
    }
    playtest.follow(editor.workspace, editor.ghosts);
    if (playtest.is_paused()) {
        editor.playhead.go_to(playtest.screen().game().state().tick);
    }
}

void ask_to_keep(Ui& ui, const std::shared_ptr<const Ghost>& ghost) {
    const bool is_attempt = ghost->key.kind == GhostKind::attempt;
    const std::string title =
        fmt::format("Keep {} as a route ({})", ghost->name, lowercase(outcome_of(*ghost)));
    ui.dialogs.open(prompt(title, is_attempt ? "My route" : ghost->name, "Keep",
                           [ghost](Ui& later, const std::string& name) {
                               later.editor->ghosts.keep(later.workspace(), *ghost, name);
                           }));
}

void race(Ui& ui, GhostKey ghost) {
    ui.editor->ghosts.rival = ghost;
    start_playing(ui, std::nullopt);
}

void add_play_actions(Actions& actions) {
    actions.add_group(
        "Play", {
                    {.id = "play",
                     .label = "Play",
                     .icon = icon::play,
                     .shortcuts = {"F5"},
                     .run =
                         [](Ui& ui) {
                             ui.editor->playtest.is_paused() ? toggle_pause(ui)
                                                             : start_playing(ui, std::nullopt);
                         },
                     .when = When::editing},
                    {"play_here", "Play from the pointer", icon::target, {"F6"}, play_from_pointer},
                    {"play_wave",
                     "Play from this wave",
                     icon::play,
                     {"Ctrl+F6"},
                     play_from_wave,
                     [](const Ui& ui) {
                         return ui.editor->tools.chosen_squad(ui.workspace()).has_value();
                     }},
                    {.id = "restart",
                     .label = "Restart",
                     .icon = icon::undo,
                     .shortcuts = {"R", "F5"},
                     .run = [](Ui& ui) { ui.editor->playtest.restart(); },
                     .when = When::playing},
                    {.id = "stop",
                     .label = "Stop",
                     .icon = icon::stop,
                     .shortcuts = {"Esc", "F8"},
                     .run = stop_playing,
                     .when = When::game},
                });
    actions.add_group(
        "Play/Testing",
        {
            {"pause", "Pause or continue", icon::pause, {"P", "F7"}, toggle_pause},
            step_action("step_back", "Step back a tick", icon::to_start, {","}, false),
            step_action("step_on", "Step on a tick, with the keys that are held", icon::step_on,
                        {".", ";"}, true),
            // Holding its key goes on rewinding: see advance_game.
            {"rewind",
             "Rewind",
             {},
             {"Q"},
             [](Ui& ui) {
                 ui.editor->playtest.rewind(to_seconds(1));
                 ui.editor->playtest.rewind_key = ui.input.press ? ui.input.press->key.label : "";
             }},
            {"slow",
             "Slow motion",
             {},
             {"T"},
             [](Ui& ui) {
                 double& speed = ui.editor->playtest.speed;
                 speed = speed > 0.25 ? speed / 2 : 1;
             }},
            toggle_action(
                {"hitboxes", "Hitboxes", {}, {"H"}},
                [](auto& ui) -> auto& { return ui.view.hitboxes; }),
            toggle_action(
                {"inputs", "Inputs", {}, {"I"}}, [](auto& ui) -> auto& { return ui.view.inputs; }),
        },
        When::game);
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
                                  {"take_over",
                                   "Take over from the ghost at the playhead",
                                   icon::target,
                                   {"Shift+F6"},
                                   [](Ui& ui) { take_over(ui, *ghost_in_hand(ui)); },
                                   [](const Ui& ui) { return ghost_in_hand(ui) != nullptr; }},
                                  {"race",
                                   "Race the ghost",
                                   icon::race,
                                   {"Shift+F5"},
                                   [](Ui& ui) { race(ui, ghost_in_hand(ui)->key); },
                                   [](const Ui& ui) { return ghost_in_hand(ui) != nullptr; }},
                              });
}

} // namespace ghostline
