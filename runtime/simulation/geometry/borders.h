// An area's edges in the simulation's numbers.
#pragma once

#include "geometry/fixed.h"
#include "model/edges.h"

#include <vector>

namespace ghostline {

struct Borders {
    /// A body that is inside cannot leave. Sides with no wall are out of anyone's reach.
    Box walls;
    /// A hero who is wholly outside dies.
    Box living;
    /// Nothing can be clung to with the feet above this, or a wall with no top would be a ladder
    /// over the whole area.
    Length highest_hold = 0;

    bool kills(const Box& body) const {
        return body.y > living.bottom() || body.bottom() < living.y || body.x > living.right() ||
               body.right() < living.x;
    }
};

Borders compile_borders(const Edges& edges, Rect bounds);

/// A strip just inside each edge that is an exit.
std::vector<Rect> exit_strips(const Edges& edges, Rect bounds);

} // namespace ghostline
