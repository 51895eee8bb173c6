// All that the window holds. Only the shell sees it: a panel is given the parts that it needs.
#pragma once

#include "canvas/level_canvas.h"
#include "editor.h"
#include "game/controls.h"
#include "importing/real_game.h"
#include "panels/panels.h"
#include "project/project_pages.h"
#include "routes/timeline.h"
#include "sprites/sprites_page.h"
#include "tilesets/studio_panes.h"
#include "world/world_page.h"

namespace ghostline {

/// What the editor is told about the machine that it runs on.
struct Host {
    /// Window pixels to one pixel of a display of ordinary density.
    float scale = 1;
    std::filesystem::path home;
    /// With either empty, that is not kept.
    std::filesystem::path preferences_file;
    std::filesystem::path recovery_folder;
    int process = 0;
    std::function<bool(int process)> is_running;
    /// The standalone players, and where this system's is given copies of projects to play.
    Players players;
    std::filesystem::path player_folder;
    std::function<void(const std::filesystem::path&, const std::vector<std::string>& arguments)>
        start_program;
    RunProgram run_program;
    /// Serves a site to this machine alone, and returns its address.
    std::function<std::string(std::vector<ExportedFile>)> serve;
    std::function<void(const std::string& address)> open_in_browser;
    std::function<std::optional<std::filesystem::path>(char32_t)> font_file_for;
    /// Empty where the editor's own file browser is used.
    ChoosePath choose_path;
};

/// Where the user was, to come back to when play stops.
struct BeforePlay {
    Focus focus;
    std::map<Id, Viewport> viewports;
    Page page = Page::level;
    SideTab tab = SideTab::inspector;
    int tick = 0;
};

/// The open project's editor, with what its panes remember. Another project starts afresh.
struct ProjectUi : Editor {
    ProjectUi(Workspace opened, ViewOptions& options)
        : Editor(std::move(opened)),
          navigator(workspace, tools, ghosts, playhead, enemy_editor, options) {}

    Navigator navigator;
    /// Those that have been used or opened, and so stay in sight.
    std::set<Page> pages_met;
    std::set<SideTab> tabs_met;
    std::optional<std::uint64_t> pages_looked_for_at;
    CanvasState canvas_state;
    TimelineState timeline_state;
    MovementPanelState movement;
    StudioPageState studio_page;
    MapPageState map_page;
    WorldPageState world_page;
    SpritesPageState sprites_page;
    Viewport range_viewport;
    Thumbnails thumbnails;
    Id area_scrolled_to;
    std::size_t step_scrolled_to = 0;
    BeforePlay before_play;
    LastExport last_export;
    RealGame real_game;
};

struct Ui {
    Host host;
    Preferences preferences;
    /// Each project is made in the place of the last, so actions and dialogs can keep references to
    /// its parts.
    std::optional<ProjectUi> editor;
    ViewOptions view_options;
    Commands commands;
    Painter painter;
    Controls controls;
    bool wants_to_quit = false;

    Workspace& workspace() { return editor->workspace; }
    WorldPage world_page() {
        return {workspace(), editor->ghosts.finder, editor->navigator, commands,
                editor->world_page};
    }
    SpritesPage sprites_page() {
        return {workspace(), editor->art_watcher, editor->navigator, commands,
                editor->sprites_page};
    }
    SheetImporter sheet_importer() {
        return {workspace(),       editor->studio, editor->tools, editor->art_watcher,
                editor->navigator, commands,       painter};
    }
};

} // namespace ghostline
