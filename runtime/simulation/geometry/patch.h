// The inside of terrain that is not a whole cell, for asking what lies at a place.
#pragma once

#include "geometry/face.h"

#include <vector>

namespace ghostline {

struct Patch {
    /// Clockwise, on multiples of `corner_unit`. With only two, it is a line.
    std::vector<Position> corners;
    Box bounds;
    Surface surface;
    /// The device of the crumbling block that it is, if it is one.
    Id block;
};

bool overlaps(const Patch& patch, const Box& box);
/// The whole box is inside it.
bool covers(const Patch& patch, const Box& box);
/// With the capsule inside the body's box.
bool capsule_touches(const Box& body, const Patch& hazard);

} // namespace ghostline
