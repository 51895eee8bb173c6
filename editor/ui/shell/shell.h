// What the files of the shell offer each other.
#pragma once

#include "shell/ui.h"

namespace ghostline {

// Opening and closing projects, without ever losing work.
void show_project(Ui& ui, OpenedProject opened);
void show_workspace(Ui& ui, Workspace workspace);
/// Runs `next` at once, or once the user has saved or given up their changes.
void after_unsaved_work(Ui& ui, const std::function<void()>& next);
/// Opens a project, after asking about unsaved work.
void open_path(Ui& ui, const std::filesystem::path& path);
/// Acts on a dropped file, and on the window's close button.
void handle_desktop_events(Ui& ui);
/// So that the project opens there next time.
void bookmark_project(Preferences& preferences, const Editor& editor);

/// The ways in, recent projects and samples.
void show_start_screen(Ui& ui);
/// Asks about each piece of work that a crashed editor left behind.
void offer_recoveries(Ui& ui);

/// Gives the game this frame's time and keys.
void advance_game(Ui& ui);
/// Goes back to where the user was. Does nothing if there is no game.
void stop_playing(Ui& ui);

/// Lays out the page that is shown, and leaves in `rest` the place over which messages belong.
void draw_page(Ui& ui, RectF& rest);
void draw_menu_bar(const Workspace& workspace, Commands& commands);
void draw_tool_bar(Ui& ui);
void draw_status_bar(Ui& ui);

void add_all_actions(Ui& ui);
// Each adds the actions of its menus.
void add_file_actions(Ui& ui);
void add_edit_actions(Ui& ui);
void add_area_actions(Workspace& workspace, Commands& commands);
void add_layer_actions(Workspace& workspace, Navigator& navigator, const SheetImporter& importer);
void add_view_actions(Ui& ui);
void add_play_actions(Ui& ui);
void add_device_actions(Ui& ui);
void add_route_actions(Ui& ui);

/// Finds and runs any command, or goes to any area, by typing part of its name.
void show_command_palette(const Workspace& workspace, Navigator& navigator, Commands& commands);
/// Lists every entity of the project in the same way, and goes to the one that is chosen.
void show_entity_list(const Workspace& workspace, Navigator& navigator, Commands& commands);
/// Preferences, and every shortcut, each of which can be changed.
void show_preferences(const Workspace& workspace, Preferences& preferences, Controls& controls,
                      Commands& commands);
/// Gives the actions and the game their keys: the defaults, then a preset, then the user's own.
void apply_keys(const Preferences& preferences, Controls& controls, Commands& commands);

void add_tester_actions(Ui& ui);
/// Files, or folders of them.
void open_play_tests(Ui& ui, const Paths& paths);

} // namespace ghostline
