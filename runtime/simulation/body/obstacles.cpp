#include "body/obstacles.h"

#include "body/neighbourhood.h"

namespace ghostline {
namespace {

Length sweep_terrain_x(const CollisionGrid& grid, const Box& box, Length distance) {
    const int step = distance > 0 ? 1 : -1;
    const Length front = distance > 0 ? box.right() - 1 : box.x;
    const int last = grid.column_at(front + distance);
    for (int column = grid.column_at(front); column != last;) {
        column += step;
        if (grid.blocks({column, grid.row_at(box.y)}, {column, grid.row_at(box.bottom() - 1)},
                        false)) {
            return step > 0 ? grid.left_of(column) - box.right() : grid.left_of(column + 1) - box.x;
        }
    }
    return distance;
}

Length sweep_terrain_y(const CollisionGrid& grid, const Box& box, Length distance,
                       bool meets_floors) {
    const int step = distance > 0 ? 1 : -1;
    const Length front = distance > 0 ? box.bottom() - 1 : box.y;
    const int last = grid.row_at(front + distance);
    for (int row = grid.row_at(front); row != last;) {
        row += step;
        if (grid.blocks({grid.column_at(box.x), row}, {grid.column_at(box.right() - 1), row},
                        meets_floors)) {
            return step > 0 ? grid.top_of(row) - box.bottom() : grid.top_of(row + 1) - box.y;
        }
    }
    return distance;
}

/// Shortens `distance` to the gap ahead, unless the gap is behind.
Length stop_at_gap(Length distance, Length gap_forwards, Length gap_backwards) {
    if (distance > 0) {
        return gap_forwards >= 0 ? std::min(distance, gap_forwards) : distance;
    }
    return gap_backwards >= 0 ? std::max(distance, -gap_backwards) : distance;
}

} // namespace

template <Motion motion>
Length Obstacles::sweep_faces(const Box& box, Length distance, bool meets_floors) const {
    const int direction = distance > 0 ? 1 : -1;
    const Position way = motion == Motion::across ? Position{distance, 0} : Position{0, distance};
    for_each_face(box.joined(box.moved(way)), [&](const Face& face) {
        const std::optional<Length> gap = gap_to<motion>(face, box, direction);
        if (gap && *gap >= 0 && (meets_floors || face.surface.is_solid())) {
            distance = direction * std::min(std::abs(distance), *gap);
        }
    });
    return distance;
}

Length Obstacles::sweep_blocks_x(const Box& box, Length distance) const {
    const Box& walls = field_.borders.walls;
    distance = stop_at_wall(distance, walls.right() - box.right(), box.x - walls.x);
    for (const CollisionGrid& grid : field_.terrain) {
        distance = sweep_terrain_x(grid, box, distance);
    }
    return platforms_.empty() ? distance : sweep_platforms_x(box, distance);
}

Length Obstacles::sweep_blocks_y(const Box& box, Length distance, bool meets_floors) const {
    const Box& walls = field_.borders.walls;
    distance = stop_at_wall(distance, walls.bottom() - box.bottom(), box.y - walls.y);
    for (const CollisionGrid& grid : field_.terrain) {
        distance = sweep_terrain_y(grid, box, distance, meets_floors);
    }
    return platforms_.empty() ? distance : sweep_platforms_y(box, distance, meets_floors);
}

Length Obstacles::sweep_platforms_x(Box box, Length distance) const {
    const Box swept = swept_by(box, {distance, 0});
    for (const std::uint32_t index : platforms_) {
        const Fixture& platform = field_.platforms[index];
        if (!is_solid(platform) || !field_.platforms.may_touch(index, swept)) {
            continue;
        }
        const Box wall = now(platform);
        if (box.y < wall.bottom() && wall.y < box.bottom()) {
            distance = stop_at_gap(distance, wall.x - box.right(), box.x - wall.right());
        }
    }
    return distance;
}

Length Obstacles::sweep_platforms_y(Box box, Length distance, bool meets_floors) const {
    const Box swept = swept_by(box, {0, distance});
    for (const std::uint32_t index : platforms_) {
        const Fixture& platform = field_.platforms[index];
        if (!field_.platforms.may_touch(index, swept) ||
            (platform.role != Role::solid && !meets_floors) || !is_there(platform)) {
            continue;
        }
        const Box slab = now(platform);
        if (box.x < slab.right() && slab.x < box.right()) {
            distance = stop_at_gap(distance, slab.y - box.bottom(), box.y - slab.bottom());
        }
    }
    return distance;
}

Length Obstacles::sweep_x(const Box& box, Length distance) const {
    distance = sweep_blocks_x(box, distance);
    return has_faces() ? sweep_faces<Motion::across>(box, distance, true) : distance;
}

Length Obstacles::sweep_upright(const Box& box, Length distance, bool meets_floors) const {
    distance = sweep_blocks_y(box, distance, meets_floors);
    return has_faces() ? sweep_faces<Motion::upright>(box, distance, meets_floors) : distance;
}

bool Obstacles::overlaps_solid(const Box& box) const {
    return find(Collision::solid, box) || std::ranges::any_of(platforms_, [&](std::uint32_t index) {
               const Fixture& platform = field_.platforms[index];
               return is_solid(platform) && now(platform).overlaps(box);
           });
}

Position Obstacles::sweep_outline(const BodyBox& box, Position motion, bool meets_floors) const {
    const Neighbourhood near(*this, box, std::abs(motion.x) + std::abs(motion.y));
    return near.sweep(box.centre(), motion, meets_floors).travel;
}

bool Obstacles::overlaps_solid(const BodyBox& box) const {
    const Length radius = box.shape->sliding.radius;
    if (!overlaps_solid(Box{box})) {
        return false;
    }
    return radius == 0 || overlaps_solid(box.grown(1 - radius)) ||
           Neighbourhood(*this, box, 0).depth_in_solid(box.centre()) > rounding_depth;
}

std::optional<Box> Obstacles::find(Collision kind, const Box& box) const {
    std::optional<Box> found;
    const auto add = [&](const Box& each) { found = found ? found->joined(each) : each; };
    for (const CollisionGrid& grid : field_.terrain) {
        for_each_point(grid.cells_under(box), [&](Point cell) {
            if (grid.at(cell).collision == kind) {
                add(grid.box_of(cell));
            }
        });
    }
    for (const std::uint32_t index : field_.shaped->patches_near.near(feet_)) {
        const Patch& patch = field_.shaped->patches[index];
        if (patch.surface.collision == kind && overlaps(patch, box) && !has_crumbled(patch.block)) {
            add(patch.bounds);
        }
    }
    return found;
}

} // namespace ghostline
