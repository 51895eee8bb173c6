// The shapes by which the placed tiles of a layer collide.
#pragma once

#include "model/project.h"

namespace ghostline {

struct PlacedTileShape {
    Point cell;
    /// The area's pixel that its points are measured from.
    Point origin;
    FreeShape shape;
};

/// Flipped as their tiles are. Empty for a layer that does not collide by tile shapes.
std::vector<PlacedTileShape> tile_shapes_on(const Project& project, const Layer& layer);

} // namespace ghostline
