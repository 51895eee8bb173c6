// The geometry of the shapes in foreign files.
#pragma once

#include "import/draft.h"

namespace ghostline {

RectF bounds_of(const Outline& shape);
Outline outline_of(const RectF& rect);

/// Whether it is an upright rectangle.
bool is_box(const Outline& shape);

/// Colliders are drawn by hand, so a corner that all but lies on the side or the middle of its
/// tile is put there. Otherwise the hero would trip where two tiles meet.
Outline snapped_to_tile(const Outline& shape, Size tile);

struct PlacedShape {
    Point position;
    FreeShape shape;
};

/// One shape, or none for a single point. One that is past the limits of a shape becomes several
/// lines along its outline.
std::vector<PlacedShape> free_shapes(const Outline& shape, Surface surface);

} // namespace ghostline
