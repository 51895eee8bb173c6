// The ways in which sprites are laid down: centred, turned, repeated and stretched.
#pragma once

#include "drawing/sprites.h"
#include "geometry/fixed.h"
#include "image/draw_list.h"

namespace ghostline {

/// Five frames, from pointing right to pointing down and right, give 32 directions with flips.
struct TurnedFrame {
    int index = 0;
    Flips flips;

    /// Clockwise from the right, before the flips.
    double degrees() const { return 11.25 * index; }
};

TurnedFrame turned_frame(Vec2 direction);

/// 0 degrees is right and 90 is down.
Vec2 direction_at(double degrees);

constexpr Flips mirrored_if(bool mirrored) {
    return mirrored ? Flips{Flip::x} : Flips{};
}

constexpr RectF pixels_of(const Box& box) {
    return RectF::between(to_pixels(box.origin()), to_pixels(box.end()));
}

/// A project's sheet may end above the later sprites.
inline bool has_sprite(const Picture& sheet, Rect sprite) {
    return sheet != nullptr && sheet->bounds().bottom() >= sprite.bottom();
}

struct SpritePainter {
    DrawList& list;
    const Picture& sheet;
    Color tint = white;

    void centre(Rect sprite, Vec2 middle, Flips flips = {}, double scale = 1) const;
    void stand(Rect sprite, Vec2 foot) const;
    /// `turns` are the five of a TurnedFrame.
    void point(const sprites::Animation& turns, Vec2 middle, Vec2 direction,
               double scale = 1) const;
    /// Repeats a sprite over `area` at its own size, cutting the last copies short.
    void tile(Rect sprite, const RectF& area, Flips flips = {}) const;
    /// Keeps the corners of a three by three sprite, and repeats its edges and its middle.
    void nine_slice(Rect sprite, const RectF& area) const;
};

/// One output pixel wide at any zoom.
void draw_outline(DrawList& list, const RectF& world, Color color);

} // namespace ghostline
