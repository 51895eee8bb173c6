// The shapes by which the placed tiles of a layer collide.
#pragma once

#include "model/project.h"

#include <functional>

namespace ghostline {

struct PlacedTileShape {
    Point cell;
    /// The area's pixel that its points are measured from.
    Point origin;
    FreeShape shape;
};

/// Flipped as their tiles are. There are none on a layer that does not collide by tile shapes.
void for_each_tile_shape(const Project& project, const Area& area, const Layer& layer,
                         const std::function<void(const PlacedTileShape&)>& visit);

std::vector<PlacedTileShape> tile_shapes_on(const Project& project, const Area& area,
                                            const Layer& layer);

} // namespace ghostline
