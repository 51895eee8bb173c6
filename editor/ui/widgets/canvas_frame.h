// Panning and zooming, the same on every canvas.
#pragma once

#include "tools/viewport.h"

#include <functional>

namespace ghostline {

/// A canvas in this frame.
struct CanvasFrame {
    /// In window pixels.
    RectF rect;
    View view;
    bool is_hovered = false;
    /// While true, the buttons belong to the view and not to a tool.
    bool is_panning = false;

    Vec2 to_window(Vec2 world) const { return rect.origin() + view.to_output(world); }
    Vec2 to_window(Point world) const { return to_window(to_real(world)); }
    RectF to_window(Rect world) const { return to_window(to_real(world)); }
    RectF to_window(const RectF& world) const {
        return to_real(
            Rect::between(rounded(to_window(world.origin())), rounded(to_window(world.end()))));
    }
    /// Of the middle of that window pixel.
    Vec2 to_world(Vec2 window) const {
        return view.to_world(to_real(floored(window)) + Vec2{0.5, 0.5} - rect.origin());
    }
};

/// Fills the rest of the current pane with a canvas over `world`, and lets the user pan and zoom.
CanvasFrame navigate(Viewport& viewport, Rect world);

/// A scene with only the canvas's background in it.
DrawList blank_canvas(const View& view);

/// A stretch of a stroke, in the canvas's world.
struct StrokeStep {
    Vec2 from;
    Vec2 to;
    bool is_press = false;
    bool is_secondary = false;
};

/// Calls `step` for the press on the canvas, which is the last item, and for each move while it is
/// held. `last` carries the pointer from frame to frame.
void follow_stroke(const CanvasFrame& canvas, Vec2& last,
                   const std::function<void(const StrokeStep&)>& step);

/// Lines every `pitch` of `world`, left out where they would crowd.
void draw_grid(const CanvasFrame& canvas, Rect world, Size pitch, Color color);

} // namespace ghostline
