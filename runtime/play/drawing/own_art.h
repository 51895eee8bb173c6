// Draws the user's clips. Whatever draws a built-in sprite asks here first.
#pragma once

#include "drawing/painter.h"
#include "drawing/slot_table.h"
#include "image/draw_list.h"

namespace ghostline {

/// The clip that a slot shows: its own, that of all of its kind, or one that stands in. Null where
/// the built-in art is shown.
const SpriteClip* clip_for(const Project& project, const SlotKey& key);

/// How far from its pivot any of the user's art may reach, in world pixels.
double reach_of_own_art(const Project& project);

/// Each way of drawing returns false, and draws nothing, where the built-in art is to be shown.
struct OwnArt {
    DrawList& list;
    const Project& project;
    int tick = 0;
    Color tint = white;
    /// What the game would paint it, which only a clip that is tinted takes.
    Color color = white;
    double scale = 1;
    /// Above 0, the clip plays once, and faster if it would take longer than this.
    int duration = 0;

    /// With its pivot on that point.
    bool place(const SlotKey& key, Vec2 point, Flips flips = {}) const;
    /// The same as a shape of one colour.
    bool stencil(Painter& painter, const SlotKey& key, Vec2 point, Flips flips = {}) const;
    /// The same, turned to one of 32 directions.
    bool aim(Painter& painter, const SlotKey& key, Vec2 point, Vec2 direction) const;
    /// As the clip's fit says. `turn` is what becomes of upright art.
    bool fill(const SlotKey& key, const RectF& box, Flips turn = {}) const;

    /// The same in output pixels, which `scale` then counts too.
    bool fill_output(const SlotKey& key, Rect box) const;
};

/// A slot's first frame, the user's or else the built-in one, in a square of output pixels.
void draw_icon(DrawList& list, const Project& project, const SlotKey& key, Rect room);

} // namespace ghostline
