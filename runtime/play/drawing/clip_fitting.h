// Lays a frame of the user's art over a box of any size, turned any of four ways.
#pragma once

#include "drawing/slot_table.h"
#include "image/draw_list.h"

namespace ghostline {

struct FittedClip {
    const SpriteClip& clip;
    ClipFrame frame;
    double scale = 1;
    Placing placing = Placing::covers;
};

/// What flips do to a rectangle, about the origin.
RectF flipped(RectF rect, Flips flips);

/// Where the pivot of art that is turned lies in the box.
Vec2 turned_anchor(Placing placing, const RectF& box, Flips turn);

/// For any fit but `once`.
void draw_fitted_clip(DrawList& list, const FittedClip& fitted, const RectF& box, Flips turn,
                      Color tint);

} // namespace ghostline
