// Lines and polygons of any slope, as runs of output pixels.
#pragma once

#include "image/draw_list.h"
#include "model/shape.h"

namespace ghostline {

/// One output pixel wide. The ends are in the world.
void draw_line(DrawList& list, Vec2 from, Vec2 to, Color color);

/// Its outline and, if it is closed, a tint over its inside.
void draw_polygon(DrawList& list, const Polygon& corners, bool is_closed, Color color);

/// How the editor and the hitbox view show each kind of terrain.
Color color_of(Collision collision);

} // namespace ghostline
