// Going into play and out again, and the actions of the Play menu.
#include "base/text.h"
#include "shell/shell.h"
#include "widgets/icons.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Shows the level where the game was looking, ready to be edited.
void look_at_game(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    const GameScreen& screen = editor.playtest.screen();
    editor.workspace.show_area(screen.game().area().id);
    const View view = screen.view(editor.navigator.canvas_size);
    editor.navigator.viewport().look_at(view.visible().centre(), view.zoom);
}

/// A step or a rewind can take the hero through a door, to a checkpoint or off the canvas.
void keep_hero_in_view(Ui& ui) {
    const Game& game = ui.editor->playtest.screen().game();
    if (game.area().id != ui.workspace().area().id) {
        look_at_game(ui);
    }
    ui.editor->navigator.keep_in_view(to_pixels(game.state().hero.body.feet));
}

void show_paused_game(Ui& ui) {
    if (ui.editor->playtest.is_running()) {
        look_at_game(ui);
    }
    ui.editor->playtest.pause();
    ui.editor->navigator.page = Page::level;
}

/// Play takes up from its first tick, with no press left over from the editor.
void hand_keys_to_game(Ui& ui) {
    ui.controls.take_tapped();
    ui.controls.take_start();
    frame_input().seconds = 0;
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
    ProjectUi& editor = *ui.editor;
    if (!editor.playtest.has_game()) {
        editor.before_play = {editor.workspace.focus(), editor.navigator.viewports,
                              editor.navigator.page, editor.navigator.tab, editor.playhead.tick()};
    }
    editor.playtest.stop(editor.ghosts);
    editor.canvas_state.next_click.reset();
}

/// The selected ghost or, with none, the latest attempt.
std::shared_ptr<const Ghost> ghost_in_hand(const Ghosts& ghosts) {
    if (auto selected = ghosts.find(ghosts.selected)) {
        return selected;
    }
    const auto latest = std::ranges::find(ghosts.all(), GhostKind::attempt,
                                          [](const auto& ghost) { return ghost->key.kind; });
    return latest != ghosts.all().end() ? *latest : nullptr;
}

void play_from_wave(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    prepare_to_play(ui);
    editor.playtest.start_at_wave(editor.workspace, editor.ghosts,
                                  editor.tools.chosen_squad(editor.workspace)->wave);
    if (editor.playtest.is_running()) {
        hand_keys_to_game(ui);
    }
}

/// From the spawn, or from a place in the area.
void start_playing(Ui& ui, std::optional<Vec2> from) {
    ProjectUi& editor = *ui.editor;
    prepare_to_play(ui);
    if (editor.navigator.page == Page::map && first_room(editor.workspace.project()) != nullptr) {
        editor.playtest.start_map(editor.workspace);
    } else if (editor.navigator.page == Page::world) {
        editor.playtest.start_game(editor.workspace);
    } else {
        editor.ghosts.update(editor.workspace);
        editor.playtest.start(editor.workspace, editor.ghosts, from,
                              editor.ghosts.finder.carried());
    }
    if (editor.playtest.is_running()) {
        editor.navigator.tab = SideTab::movement;
        hand_keys_to_game(ui);
    }
}

void play_from_pointer(Ui& ui) {
    if (ui.editor->canvas_state.pointer) {
        start_playing(ui, ui.editor->canvas_state.pointer);
    } else {
        ui.editor->canvas_state.next_click = ClickPurpose::play_start;
    }
}

/// Takes the ghost's place at the playhead, paused.
void take_over(Ui& ui, const Ghost& ghost) {
    const int tick = ui.editor->playhead.tick();
    prepare_to_play(ui);
    ui.editor->playtest.take_over(ui.workspace(), ghost, tick);
    if (ui.editor->playtest.has_game()) {
        look_at_game(ui);
    }
}

void ask_to_keep(Ui& ui, const std::shared_ptr<const Ghost>& ghost) {
    const bool is_attempt = ghost->key.kind == GhostKind::attempt;
    const std::string title =
        fmt::format("Keep {} as a route ({})", ghost->name, lowercase(outcome_of(*ghost)));
    prompt(ui.commands, title, is_attempt ? "My route" : ghost->name, "Keep",
           [&ui, ghost](const std::string& name) {
               ui.editor->ghosts.keep(ui.workspace(), *ghost, name);
           });
}

void add_testing_actions(Ui& ui) {
    Actions& actions = ui.commands.actions;
    Playtest& playtest = ui.editor->playtest;
    const auto add_step = [&](Action action, bool forwards) {
        action.repeats = true;
        actions.add(std::move(action), [&, forwards] {
            show_paused_game(ui);
            forwards ? playtest.step(ui.controls.held())
                     : playtest.rewind(to_seconds(1) / playtest.speed);
            keep_hero_in_view(ui);
        });
    };
    actions.start_group("Play/Testing", When::game);
    actions.add({"pause", "Pause or continue", icon::pause, {"P", "F7"}},
                [&] { toggle_pause(ui); });
    add_step({"step_back", "Step back a tick", icon::to_start, {","}}, false);
    add_step({"step_on", "Step on a tick, with the keys that are held", icon::step_on, {".", ";"}},
             true);
    // Holding its key goes on rewinding: see advance_game.
    actions.add({"rewind", "Rewind", {}, {"Q"}}, [&] {
        playtest.rewind(to_seconds(1));
        playtest.rewind_key = frame_input().press ? frame_input().press->key.label : "";
    });
    actions.add({"slow", "Slow motion", {}, {"T"}},
                [&] { playtest.speed = playtest.speed > 0.25 ? playtest.speed / 2 : 1; });
    actions.add_toggle({"hitboxes", "Hitboxes", {}, {"H"}}, ui.view_options.hitboxes);
    actions.add_toggle({"inputs", "Inputs", {}, {"I"}}, ui.view_options.inputs);
}

void add_ghost_actions(Ui& ui) {
    Actions& actions = ui.commands.actions;
    const auto ghost = [&] { return ghost_in_hand(ui.editor->ghosts); };
    const auto has_ghost = [ghost] { return ghost() != nullptr; };
    const auto can_keep = [ghost] { return ghost() && ghost()->key.kind != GhostKind::route; };
    actions.start_group("Play");
    actions.add({"keep", "Keep the ghost as a route…", icon::keep, {"K"}}, can_keep,
                [&, ghost] { ask_to_keep(ui, ghost()); });
    actions.add(
        {"take_over", "Take over from the ghost at the playhead", icon::target, {"Shift+F6"}},
        has_ghost, [&, ghost] { take_over(ui, *ghost()); });
    actions.add({"race", "Race the ghost", icon::race, {"Shift+F5"}}, has_ghost, [&, ghost] {
        ui.editor->ghosts.rival = ghost()->key;
        start_playing(ui, std::nullopt);
    });
}

void add_watch_action(Ui& ui) {
    const auto has_run = [&] {
        return ui.world_page().is_report_current() && ui.world_page().run() != nullptr;
    };
    ui.commands.actions
        .add({"watch", "Watch the world's ghost", icon::ghost, {"Ctrl+Shift+W"}}, has_run,
             [&] {
                 Inputs script = ui.world_page().run()->inputs();
                 prepare_to_play(ui);
                 ui.editor->playtest.start_game(ui.workspace(), std::move(script));
                 hand_keys_to_game(ui);
             })
        .when = When::editing;
}

void add_timeline_actions(Ui& ui) {
    Actions& actions = ui.commands.actions;
    Playhead& playhead = ui.editor->playhead;
    const auto add_scrub = [&](Action action, const std::function<int()>& tick) {
        action.icon = icon::to_start;
        actions.add(std::move(action), [&, tick] { playhead.go_to(tick()); }).repeats = true;
    };
    actions.start_group("Play");
    Action& run = actions.add({"run_timeline", "Run the timeline", icon::play, {"Enter"}},
                              [&] { playhead.toggle(); });
    run.checked = [&] { return playhead.is_running(); };
    add_scrub({"tick_back", "Back a tick", {}, {","}}, [&] { return playhead.tick() - 1; });
    // On AZERTY, the key marked with a period is the semicolon's.
    add_scrub({"tick_on", "On a tick", {}, {".", ";"}}, [&] { return playhead.tick() + 1; });
    add_scrub({"timeline_start", "To the start", {}, {"Home"}}, [] { return 0; });
    add_scrub({"timeline_end", "To the end", {}, {"End"}},
              [&] { return timeline_extent(ui.workspace(), ui.editor->ghosts); });
}

} // namespace

void stop_playing(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    if (!editor.playtest.has_game()) {
        return;
    }
    editor.playtest.stop(editor.ghosts);
    editor.ghosts.rival.reset();
    const BeforePlay& before = editor.before_play;
    editor.workspace.show_area(before.focus.area);
    editor.workspace.select(before.focus.selection, before.focus.region);
    editor.navigator.viewports = before.viewports;
    editor.playhead.go_to(before.tick);
    editor.navigator.page = before.page;
    editor.navigator.tab = before.tab;
}

void advance_game(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    Playtest& playtest = editor.playtest;
    playtest.follow(editor.workspace, editor.ghosts);
    if (!playtest.has_game()) {
        return;
    }
    ui.controls.follow(playtest.screen().game());
    const Input tapped = ui.controls.take_tapped();
    const bool has_keys = !ImGui::GetIO().WantTextInput && !ui.commands.dialogs.is_open();
    if (!frame_input().held.contains(playtest.rewind_key)) {
        playtest.rewind_key.clear();
    }
    if (!playtest.rewind_key.empty()) {
        playtest.rewind(frame_input().seconds);
        if (playtest.is_paused()) {
            keep_hero_in_view(ui);
        }
    } else if (playtest.is_running()) {
        if (ui.controls.take_start()) {
            playtest.restart();
        }
        playtest.advance(frame_input().seconds, has_keys ? ui.controls.held() : Input{},
                         has_keys ? tapped : Input{});
    }
    playtest.follow(editor.workspace, editor.ghosts);
    if (playtest.is_paused()) {
        editor.playhead.go_to(playtest.screen().game().state().tick);
    }
}

void add_play_actions(Ui& ui) {
    Actions& actions = ui.commands.actions;
    Playtest& playtest = ui.editor->playtest;
    const auto play = [&] { playtest.is_paused() ? toggle_pause(ui) : start_playing(ui, {}); };
    const auto has_wave = [&] { return ui.editor->tools.chosen_squad(ui.workspace()).has_value(); };
    const auto restart = [&] { playtest.restart(); };
    const auto stop = [&] { stop_playing(ui); };
    actions.start_group("Play");
    actions.add({"play", "Play", icon::play, {"F5"}}, play).when = When::editing;
    actions.add({"play_here", "Play from the pointer", icon::target, {"F6"}},
                [&] { play_from_pointer(ui); });
    actions.add({"play_wave", "Play from this wave", icon::play, {"Ctrl+F6"}}, has_wave,
                [&] { play_from_wave(ui); });
    actions.add({"restart", "Restart", icon::undo, {"R", "F5"}}, restart).when = When::playing;
    actions.add({"stop", "Stop", icon::stop, {"Esc", "F8"}}, stop).when = When::game;
    add_testing_actions(ui);
    add_ghost_actions(ui);
    add_watch_action(ui);
    add_timeline_actions(ui);
}

} // namespace ghostline
