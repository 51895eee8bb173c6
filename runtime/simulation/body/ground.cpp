#include "body/ground.h"

#include "body/neighbourhood.h"

namespace ghostline {

bool touches_face(const BodyBox& box, const Face& face, int side) {
    if (box.shape->slides()) {
        return side != 0 ? face.step.y * side < 0 && leans_on(box, piece_of(face), side)
                         : face.step.x > 0 && rests_on(box, piece_of(face));
    }
    const std::optional<Length> gap =
        side != 0 ? gap_to<Motion::across>(face, box, side) : gap_to<Motion::upright>(face, box, 1);
    return gap && *gap >= 0 && *gap <= touching_distance;
}

Ground ground_under(const Obstacles& obstacles, const BodyBox& box) {
    // Widths of the box that rest on each, with ice counted against the rest and left against
    // right.
    Length icy = 0;
    Length conveyed = 0;
    const auto add = [&](Finish finish, Length left, Length right) {
        const Length width = std::min(right, box.right()) - std::max(left, box.x);
        icy += finish == Finish::ice ? width : -width;
        conveyed += finish == Finish::conveyor_right ? width : 0;
        conveyed -= finish == Finish::conveyor_left ? width : 0;
    };
    if (box.shape->slides()) {
        const Neighbourhood near(obstacles, box, 0);
        for (const TerrainPiece& piece : near.pieces()) {
            if (rests_on(box, piece)) {
                add(piece.finish, piece.bounds.x, piece.bounds.right());
            }
        }
        return {icy > 0, sign(conveyed)};
    }
    for (const CollisionGrid& grid : obstacles.field().terrain) {
        const int row = grid.row_at(box.bottom() + touching_distance);
        const int last = grid.column_at(box.right() - 1);
        for (int column = grid.column_at(box.x); column <= last; ++column) {
            if (grid.top_of(row) >= box.bottom() && grid.has_top({column, row})) {
                add(grid.at({column, row}).finish, grid.left_of(column), grid.left_of(column + 1));
            }
        }
    }
    obstacles.for_each_face(box.grown(touching_distance), [&](const Face& face) {
        if (touches_face(box, face, 0)) {
            add(face.surface.finish, face.bounds.x, face.bounds.right());
        }
    });
    return {icy > 0, sign(conveyed)};
}

} // namespace ghostline
