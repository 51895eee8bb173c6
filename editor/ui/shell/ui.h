// What the panes of the window have in common. Each pane is a function of this.
#pragma once

#include "editor.h"
#include "game/controls.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "shell/toasts.h"
#include "studio/previews.h"

namespace ghostline {

enum class SideTab { inspector, ghosts, promises, movement };

struct ViewOptions {
    bool grid = true;
    bool ghosts = true;
    bool panels = true;
    /// The way that the jump guide goes: -1, 1, or 0 while it is off.
    int guide = 0;
    // Unscaled pixels.
    float left_width = 252;
    float right_width = 336;
    float timeline_height = 164;
    float sheet_width = 420;
    float sheet_height = 360;
};

/// What the canvas tells the rest of the window.
struct CanvasState {
    Size size{640, 480};
    /// In the area's pixels, while the pointer is over the canvas.
    std::optional<Vec2> pointer;
    /// The next click says where to play from.
    bool asks_for_start = false;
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

struct StudioPanes {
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

/// What the panes remember about the open project. Another project starts afresh.
struct PaneState {
    bool shows_studio = false;
    StudioPanes studio;
    SideTab tab = SideTab::inspector;
    /// Play brings the movement tab up, and then puts this one back.
    SideTab tab_before_play = SideTab::inspector;
    /// The layer in the inspector, when no entity is selected.
    Id layer;
    bool tunes_area_only = false;
    Id area_scrolled_to;
    CanvasState canvas;
    TimelineState timeline;
};

struct Ui {
    std::unique_ptr<Editor> editor;
    PaneState panes;
    ViewOptions view;
    Actions actions;
    Dialogs dialogs;
    Toasts toasts;
    Painter painter;
    Controls controls;
    FrameInput input;
    /// Where the file browser starts.
    std::filesystem::path home;
    /// Run after this frame's panes.
    std::vector<std::function<void(Ui&)>> deferred;
    bool wants_to_quit = false;

    Workspace& workspace() const { return editor->workspace; }
};

} // namespace ghostline
