// The canvas: the open area being edited, or the game being played.
#pragma once

#include "canvas/navigation.h"
#include "shell/ui.h"

namespace ghostline {

void draw_level_canvas(Ui& ui);

/// The area, its ghosts, and what the tool would do at `hover`.
DrawList level_scene(Ui& ui, const View& view, const std::optional<Pointer>& hover);

/// What only the editor shows: the grid, outlines, handles, paths and labels.
void draw_level_overlays(Ui& ui, const CanvasFrame& canvas, const std::optional<Pointer>& hover);

/// What the route finder adds: the reach map and the jump guide in the scene, and over it the
/// timing windows, closest approaches and what is out of reach.
void draw_reach_map(DrawList& list, const Ui& ui);
void draw_jump_guide(DrawList& list, Ui& ui, const Pointer& hover);
void draw_route_overlays(Ui& ui, const CanvasFrame& canvas, const std::optional<Pointer>& hover);

/// The hero of a paused game, and over any game its hitboxes and inputs if they are asked for.
void draw_paused_game(DrawList& list, Ui& ui);
void draw_game_aids(DrawList& list, Ui& ui);
/// The heat map of deaths and the camera's frame.
void draw_guides(const Ui& ui, const CanvasFrame& canvas);

/// The way that it goes from `origin` and, if it is selected, a dot for each tick.
void draw_path(const CanvasFrame& canvas, Path path, Vec2 origin, bool is_selected);

/// How near the pointer must be to grab something, in area pixels.
double grab_reach(const View& view);

} // namespace ghostline
