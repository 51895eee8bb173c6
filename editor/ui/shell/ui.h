// What the panes of the window have in common. Each pane is a function of this.
#pragma once

#include "editor.h"
#include "export/targets.h"
#include "game/controls.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "shell/toasts.h"
#include "storage/preferences.h"
#include "tileset_studio/previews.h"

namespace ghostline {

/// What the editor is told about the machine that it runs on.
struct Host {
    /// Window pixels to one pixel of a display of ordinary density.
    float scale = 1;
    /// Where the file browser starts.
    std::filesystem::path home;
    /// With either empty, that is not kept.
    std::filesystem::path preferences_file;
    std::filesystem::path recovery_folder;
    int process = 0;
    std::function<bool(int process)> is_running;
    /// The standalone player, and where it is given copies of projects to play.
    std::filesystem::path player_program;
    std::filesystem::path player_folder;
    std::function<void(const std::filesystem::path&, const std::vector<std::string>& arguments)>
        start_program;
};

enum class Page { level, studio, overview, map, enemies };
enum class SideTab { inspector, ghosts, promises, waves, movement };

/// What is shown, until the editor is closed.
struct ViewOptions {
    bool ghosts = true;
    bool panels = true;
    bool dims_other_layers = false;
    bool camera_frame = false;
    bool deaths = false;
    bool hitboxes = false;
    bool inputs = false;
    /// The way that the jump guide goes: -1, 1, or 0 while it is off.
    int guide = 0;
};

/// What a click on the canvas can be asked for: where to play from, or a part of a query.
enum class ClickPurpose { play_start, route_start, goal, via };

/// What the canvas tells the rest of the window.
struct CanvasState {
    Size size{640, 480};
    /// In the area's pixels, while the pointer is over the canvas.
    std::optional<Vec2> pointer;
    /// What the next click says, in place of using the tool.
    std::optional<ClickPurpose> next_click;
    /// By the verdict's index, each with the run that it was made from.
    std::map<std::size_t, std::pair<std::optional<Witness>, Trace>> trap_traces;
    Modifiers last_modifiers;
};

struct TimelineState {
    /// The ticks that are shown. With no length, everything is.
    double first = 0;
    std::optional<double> length;
    /// What everything came to, held still during a drag.
    double fitted_length = 300;
    /// The time of the key being dragged, when the drag began.
    int grabbed_time = 0;
};

struct StudioPageState {
    bool shows_seams = false;
    Size sheet_size{640, 480};
    /// Where the stroke in progress last was, and the tile on which a selection began.
    Vec2 last_point;
    Point first_tile;
    /// The tile of the sheet that the pointer is on in the preview.
    std::optional<Point> pointed_tile;

    // Each is kept with what it was worked out from.
    SetReport report;
    std::tuple<sheets::Geometry, Autotile, Picture> reported;
    std::vector<Color> palette;
    Picture palette_source;
};

/// Where the user was, to come back to when play stops.
struct BeforePlay {
    Focus focus;
    std::map<Id, Viewport> viewports;
    Page page = Page::level;
    SideTab tab = SideTab::inspector;
    int tick = 0;
};

/// A small picture of an area, with what it was drawn from.
struct Thumbnail {
    Picture picture;
    View view;
    Shared<Area> area;
    std::tuple<std::vector<Shared<Tileset>>, std::vector<Shared<RuleSet>>, Shared<Images>> art;
};

struct MapPageState {
    Viewport viewport;
    /// The map and a picture of each room, as of this revision of the document.
    std::uint64_t revision = 0;
    std::shared_ptr<const RoomMap> map;
    std::vector<Picture> pictures;
};

/// What the panes remember about the open project. Another project starts afresh.
struct PaneState {
    Page page = Page::level;
    SideTab tab = SideTab::inspector;
    /// The layer in the inspector, when no entity is selected.
    Id layer;
    bool tunes_area_only = false;
    Id area_scrolled_to;
    std::size_t step_scrolled_to = 0;
    CanvasState canvas;
    TimelineState timeline;
    StudioPageState studio;
    BeforePlay before_play;
    MapPageState map;
    /// The tuning value whose last change was refused, and why.
    std::pair<std::string, std::string> refusal;
    std::string new_field_name;
    std::optional<std::pair<ExportTarget, std::filesystem::path>> last_export;
    /// By area and by width.
    std::map<std::pair<Id, int>, Thumbnail> thumbnails;
};

struct Ui {
    Host host;
    Preferences preferences;
    std::unique_ptr<Editor> editor;
    PaneState panes;
    ViewOptions view;
    Actions actions;
    Dialogs dialogs;
    Toasts toasts;
    Painter painter;
    Controls controls;
    FrameInput input;
    /// Run after this frame's panes.
    std::vector<std::function<void(Ui&)>> deferred;
    bool wants_to_quit = false;

    Workspace& workspace() const { return editor->workspace; }
};

} // namespace ghostline
