// The part of a stage that a body moves through.
#pragma once

#include "body/fixtures.h"
#include "geometry/borders.h"
#include "geometry/collision_grid.h"

namespace ghostline {

struct BodyShape {
    Length half_width = 0;
    Length height = 0;
    Length low_height = 0;
    Length corner_nudge = 0;
};

struct Playfield {
    Rect bounds;
    Borders borders;
    /// The hero's.
    BodyShape shape;
    /// One for each layer that collides and has any cells.
    std::vector<CollisionGrid> terrain;
    Fixtures platforms;
    /// What acts on a touch: hazards, exits, coins and devices.
    Fixtures triggers;
};

} // namespace ghostline
