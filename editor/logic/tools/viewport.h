// Pan and zoom over something larger than its pane.
#pragma once

#include "image/draw_list.h"

#include <optional>

namespace ghostline {

class Viewport {
public:
    /// Positions in the pane are its own pixels, from its top left.
    View view(Size pane) const;
    double zoom() const { return zoom_; }

    /// True until the user pans or zooms: a fitted view goes on fitting as its pane changes.
    bool is_fitted() const { return is_fitted_; }
    /// Shows all of `world`, with `margin` pane pixels to spare.
    void fit(Rect world, Size pane, double margin);
    /// Stops a fitted view from following what it shows, as during a drag that resizes that.
    void hold() { is_fitted_ = false; }

    void pan(Vec2 pane_pixels);
    void look_at(Vec2 world);
    void look_at(Vec2 world, double zoom) {
        zoom_ = zoom;
        look_at(world);
    }

    /// Steps in or out, keeping still whatever is at `anchor`.
    void zoom_at(Vec2 anchor, int steps, Size pane);
    void set_zoom(Vec2 anchor, double zoom, Size pane);

private:
    Vec2 centre_;
    double zoom_ = 1;
    bool is_fitted_ = true;
    /// The anchor of the last zoom and what was under it, until the view is moved.
    std::optional<std::pair<Vec2, Vec2>> zoomed_about_;
};

/// A view with `world` in its middle, as large as fits. From 1 up its zoom is whole.
View view_around(const RectF& world, Size size, double largest_zoom = 64);

} // namespace ghostline
