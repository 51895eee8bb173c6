// What the player's screens are drawn with. They are laid out on a canvas of 480 x 270 units, which
// is scaled to fit any window.
#pragma once

#include "drawing/painter.h"
#include "drawing/text_view.h"
#include "model/project.h"

namespace ghostline::menus {

constexpr RectF whole_canvas{0, 0, 480, 270};

/// Where the canvas lies in the window.
class Placement {
public:
    /// `anchor` is the share of the spare room that goes to the left and above.
    explicit Placement(Size window, Vec2 anchor = {0.5, 0.5});

    double unit() const { return unit_; }
    Vec2 to_window(Vec2 point) const { return origin_ + point * unit_; }
    Rect to_window(const RectF& rect) const;
    Vec2 to_canvas(Vec2 point) const { return (point - origin_) / unit_; }

private:
    double unit_;
    Vec2 origin_;
};

struct MenuText {
    double size = 8;
    Color color = white;
    Align align = Align::left;
    /// Longer text ends in an ellipsis.
    double room = whole_canvas.width;
};

class MenuCanvas {
public:
    MenuCanvas(DrawList& list, Painter& painter, Vec2 anchor = {0.5, 0.5})
        : list_(list), painter_(painter), placement_(list.view().size, anchor) {}

    /// Over the whole window.
    void veil(Color color);
    /// From the window's left side, thinning to nothing between `from` and `to`.
    void veil_left(Color color, double from, double to);

    void fill(const RectF& rect, Color color);
    void plate(const RectF& rect, Color color);
    void picture(const Picture& picture, Rect source, const RectF& rect, Color tint = white);
    void icon(const Project& project, Slot slot, const RectF& rect);
    void shape(Shape shape, Vec2 centre, double size, Color color, bool mirrored = false);

    /// One line, whose middle is level with `at`.
    void text(std::string_view words, Vec2 at, const MenuText& style);
    double width_of(std::string_view words, double size);

    /// The picture of a key, starting at `at`. Returns its width.
    double key(std::string_view name, Vec2 at, double opacity = 1);
    double key_width(std::string_view name);

private:
    int pixels(double size) const;

    DrawList& list_;
    Painter& painter_;
    Placement placement_;
};

} // namespace ghostline::menus
