// Which terrain keeps its own art on a layer that rules draw.
#pragma once

#include "model/layer.h"

namespace ghostline {

/// Slopes, and surfaces that brought their own art.
inline bool is_left_by_rules(const Terrain& terrain) {
    const bool is_surface = terrain.collision == Collision::ladder ||
                            terrain.collision == Collision::water ||
                            surface_of(terrain).finish != Finish::plain;
    return terrain.piece_of != 0 || (is_surface && terrain.tileset.id);
}

} // namespace ghostline
