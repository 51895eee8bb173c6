// What a body stands on, as far as that changes how it moves.
#pragma once

#include "body/obstacles.h"

namespace ghostline {

struct Ground {
    /// Most of it is ice.
    bool is_icy = false;
    /// -1 or 1 if conveyors under any part of the box carry it that way.
    int conveyed = 0;
};

Ground ground_under(const Obstacles& obstacles, const BodyBox& box);

/// Below it or, for a `side` of -1 or 1, on that side.
bool touches_face(const BodyBox& box, const Face& face, int side);

/// Calls `visit` with the device of each crumbling block that the box touches below it or, for a
/// `side` of -1 or 1, on that side.
template <class Visit>
void for_each_block_touched(const Obstacles& obstacles, const BodyBox& box, int side, Visit visit) {
    obstacles.for_each_face(box.grown(touching_distance), [&](const Face& face) {
        if (face.block && touches_face(box, face, side)) {
            visit(face.block);
        }
    });
}

} // namespace ghostline
