// The canvas: the open area being edited, or the game being played.
#pragma once

#include "canvas/pins.h"
#include "common/commands.h"
#include "common/navigator.h"

namespace ghostline {

/// What a click on the canvas can be asked for: where to play from, or a part of a query.
enum class ClickPurpose { play_start, route_start, goal, via, avoid };

struct CanvasState {
    /// In the area's pixels, while the pointer is over the canvas.
    std::optional<Vec2> pointer;
    /// The same, while it is not panning or dragging.
    std::optional<Pointer> hover;
    /// What the next click says, in place of using the tool.
    std::optional<ClickPurpose> next_click;
    Modifiers last_modifiers;
    FightPreview fight_preview;
    /// By the verdict's index, each with the run that it was made from.
    std::map<std::size_t, std::pair<std::optional<Witness>, Trace>> trap_traces;
};

/// Fills the pane with the canvas, and gives this frame's input to the view and the tool.
CanvasFrame use_level_canvas(Workspace& workspace, Toolbox& tools, Ghosts& ghosts,
                             Navigator& navigator, Commands& commands, CanvasState& state,
                             int tick);

/// Where the feet go for a click at `pointer`.
Point asked_place(const Stage& stage, ClickPurpose asked, Vec2 pointer);
/// Sets the start or the goal of the open area's ghosts, or adds a via.
void add_to_query(const Workspace& workspace, Ghosts& ghosts, Navigator& navigator,
                  CanvasState& state, ClickPurpose asked, Vec2 pointer);

/// Fills the pane with the running game.
void draw_game(const Playtest& playtest, const ViewOptions& options, Navigator& navigator,
               const Commands& commands, Painter& painter);

/// What the canvas shows. Drawing changes only the last two, which are its caches.
struct LevelView {
    const Workspace& workspace;
    const Toolbox& tools;
    const Ghosts& ghosts;
    const Playtest& playtest;
    const ViewOptions& options;
    int tick = 0;
    Id chosen_layer;
    bool shows_grid = true;
    Painter& painter;
    CanvasState& state;
};

/// The area, its ghosts, and what the tool would do where the pointer is.
DrawList level_scene(const LevelView& level, const View& view);

/// What only the editor shows: the grid, outlines, handles, paths and labels.
void draw_level_overlays(const LevelView& level, const CanvasFrame& canvas);

/// What the route finder adds: the reach map and the jump guide in the scene, and over it the
/// timing windows, closest approaches and what is out of reach.
void draw_reach_map(DrawList& list, const LevelView& level);
void draw_jump_guide(DrawList& list, const LevelView& level, const Pointer& hover);
void draw_route_overlays(const LevelView& level, const CanvasFrame& canvas);

/// The hero of a paused game, and over any game its hitboxes and inputs if they are asked for.
void draw_paused_game(DrawList& list, const LevelView& level);
void draw_game_aids(DrawList& list, const Playtest& playtest, const ViewOptions& options,
                    Painter& painter);
/// The traps in the scene: each shaded, with the last of the way in and a ghost that is stuck
/// there.
void draw_traps(DrawList& list, const LevelView& level);
/// Over it: the traps' hatching, and a pin on each problem that has a place.
void draw_problem_marks(const LevelView& level, const CanvasFrame& canvas, Pins& pins);
/// The other room of the world that the pointer is in. May be null.
const Area* room_next_door(const Workspace& workspace, Vec2 pointer);
/// Those around the open one, dimmed, and over them its openings and where a click would go.
void draw_rooms_next_door(DrawList& list, const LevelView& level);
void draw_next_door_marks(const LevelView& level, const CanvasFrame& canvas);
/// An area's openings and overlaps, on a canvas that has it moved by `shift`.
void mark_openings(const Area& area, const CanvasFrame& canvas, Point shift);

/// A line along each edge that is not plain open air.
void draw_area_edges(const Area& area, const CanvasFrame& canvas);

/// What marks doors, optional entities and jitter.
void draw_room_marks(const LevelView& level, const CanvasFrame& canvas);

/// What devices will do: springs' arcs, switches' wires and teleporters' links.
void draw_device_marks(const LevelView& level, const CanvasFrame& canvas);

/// One of a wire or of a shape's point, at `at` in the window. Hovered, it says what it is for.
void draw_device_handle(const Handle& handle, Vec2 at, bool is_hovered);

/// A few words on a small dark plate.
void draw_tag(Vec2 centre, const std::string& words, Color color);

/// The chosen wave's enemies in the scene, and over it their ways in and their paths.
void draw_wave_skins(DrawList& list, const LevelView& level);
void draw_wave_marks(const LevelView& level, const CanvasFrame& canvas);

/// Testers' paths and ghosts in the scene, and over it their deaths, jumps and comments.
void draw_tester_runs(DrawList& list, const LevelView& level);
void draw_tester_marks(const LevelView& level, const CanvasFrame& canvas);
Color rate_color(int clears, std::size_t tries);

/// Each death warms the cells around it. Hotter is both redder and more opaque.
void draw_death_heat(const Area& area, const std::vector<Vec2>& deaths, const CanvasFrame& canvas);

/// The designer's own deaths and the camera's frame.
void draw_guides(const LevelView& level, const CanvasFrame& canvas);

/// The way that it goes from `origin` and, if it is selected, a dot for each tick. They crowd where
/// it is slow.
void draw_path(const CanvasFrame& canvas, Path path, Vec2 origin, bool is_selected);

/// How near the pointer must be to grab something, in area pixels.
double grab_reach(const View& view);

} // namespace ghostline
