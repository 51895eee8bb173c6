// What a body stands on, as far as that changes how it moves.
#pragma once

#include "body/obstacles.h"

namespace ghostline {

/// A body this near to a surface touches it.
constexpr Length touching_distance = fixed_one / 8;

struct Ground {
    /// Most of it is ice.
    bool is_icy = false;
    /// -1 or 1 if conveyors under any part of the box carry it that way.
    int conveyed = 0;
};

Ground ground_under(const Obstacles& obstacles, const Box& box);

/// Calls `visit` with the device of each crumbling block that the box touches below it or, for a
/// `side` of -1 or 1, on that side.
template <class Visit>
void for_each_block_touched(const Obstacles& obstacles, const Box& box, int side, Visit visit) {
    obstacles.for_each_face(box.grown(touching_distance), [&](const Face& face) {
        const std::optional<Length> gap = !face.block ? std::nullopt
                                          : side != 0 ? gap_to<Motion::across>(face, box, side)
                                                      : gap_to<Motion::upright>(face, box, 1);
        if (gap && *gap >= 0 && *gap <= touching_distance) {
            visit(face.block);
        }
    });
}

} // namespace ghostline
