// The geometry of the shapes in foreign files.
#pragma once

#include "import/draft.h"

namespace ghostline {

RectF bounds_of(const DraftShape& shape);
DraftShape outline_of(const RectF& rect);

/// An ellipse, or with `is_capsule` a box whose ends are half circles.
DraftShape round_outline(const RectF& box, bool is_capsule);

/// Whether it is an upright rectangle.
bool is_box(const DraftShape& shape);

/// Colliders are drawn by hand, so a corner that all but lies on the side or the middle of its
/// tile is put there. Otherwise the hero would trip where two tiles meet.
DraftShape snapped_to_tile(const DraftShape& shape, Size tile);

struct PlacedShape {
    Point position;
    FreeShape shape;
};

/// One shape, or none for a single point. One that is past the limits of a shape becomes several
/// lines along its outline.
std::vector<PlacedShape> free_shapes(const DraftShape& shape, Surface surface);

} // namespace ghostline
