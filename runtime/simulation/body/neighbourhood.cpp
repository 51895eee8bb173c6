#include "body/neighbourhood.h"

namespace ghostline {

void BestContact::offer(std::int64_t rank, Normal normal) {
    const auto order = [&](std::int64_t its_rank, Normal its_normal) {
        return std::tuple(its_rank, -its_normal.y, -its_normal.x * sign(motion_.x),
                          std::abs(its_normal.x));
    };
    if (!normal_ || order(rank, normal) > order(rank_, *normal_)) {
        rank_ = rank;
        normal_ = normal;
        is_wedged_ = false;
    } else if (order(rank, normal) == order(rank_, *normal_) && normal != *normal_) {
        is_wedged_ = true;
    }
}

std::optional<Normal> BestContact::normal() const {
    if (!normal_ || !is_wedged_) {
        return normal_;
    }
    return normal_->y != 0 ? std::optional(Normal{0, sign(normal_->y) * normal_one}) : std::nullopt;
}

// Half of a sliding tick goes on this and on `probe`, so each is compiled as one piece.
[[gnu::flatten]] Neighbourhood::Neighbourhood(const Obstacles& obstacles, const BodyBox& box,
                                              Length reach, const Fixture* left_out)
    : outline_(outline_of(box)) {
    pieces_.reserve(usual_count);
    const Box region = box.grown(reach + 2 * touching_distance);
    const Playfield& field = obstacles.field();
    for (const CollisionGrid& grid : field.terrain) {
        add_cells(grid, region);
    }
    add_walls(field.borders.walls, region);
    for (const std::uint32_t index : obstacles.platforms()) {
        const Fixture& platform = field.platforms[index];
        Box slab = obstacles.now(platform);
        slab.height = platform.role == Role::solid ? slab.height : 0;
        if (&platform != left_out && slab.overlaps(region) && obstacles.is_there(platform)) {
            pieces_.push_back({.bounds = slab,
                               .is_one_way = platform.role != Role::solid,
                               .moves = !platform.path.keys.empty()});
        }
    }
    obstacles.for_each_face(region, [&](const Face& face) { pieces_.push_back(piece_of(face)); });
}

/// Like cells side by side make one piece. Of a one-way cell, only the top counts.
void Neighbourhood::add_cells(const CollisionGrid& grid, const Box& region) {
    const Rect cells = grid.cells_under(region);
    for (int row = cells.y; row < cells.bottom(); ++row) {
        if (!grid.blocks({cells.x, row}, {cells.right() - 1, row}, true)) {
            continue;
        }
        TerrainPiece* run = nullptr;
        for (int column = cells.x; column < cells.right(); ++column) {
            const Surface surface = grid.at({column, row});
            if (surface.collision == Collision::none ||
                (!surface.is_solid() && !grid.has_top({column, row}))) {
                run = nullptr;
            } else if (run != nullptr && run->is_one_way != surface.is_solid() &&
                       run->finish == surface.finish) {
                run->bounds.width += to_length(grid.cell_size());
            } else {
                run = &pieces_.emplace_back(TerrainPiece{.bounds = grid.box_of({column, row}),
                                                         .is_one_way = !surface.is_solid(),
                                                         .finish = surface.finish});
                run->bounds.height = run->is_one_way ? 0 : run->bounds.height;
            }
        }
    }
}

void Neighbourhood::add_walls(const Box& walls, const Box& region) {
    const Box around = region.grown(fixed_one);
    const auto add = [&](bool is_near, Position from, Position to) {
        if (is_near) {
            pieces_.push_back({Box::between(from, to)});
        }
    };
    add(region.x < walls.x, around.origin(), {walls.x, around.bottom()});
    add(region.right() > walls.right(), {walls.right(), around.y}, around.end());
    add(region.y < walls.y, around.origin(), {around.right(), walls.y});
    add(region.bottom() > walls.bottom(), {around.x, walls.bottom()}, around.end());
}

bool Neighbourhood::holds(const TerrainPiece& piece, Position centre, const Gap& gap,
                          Length depth) const {
    if (!piece.is_one_way) {
        return gap.distance >= -deepest_hold;
    }
    // A body under a long slope must not land on a joint within it.
    if (piece.is_continued && height_over_slant(outline_, centre, piece) < -depth) {
        return false;
    }
    return gap.distance > touching_distance || (gap.normal.y < 0 && gap.distance >= -depth);
}

Sweep Neighbourhood::sweep(Position centre, Position motion, bool meets_floors) const {
    BestContact first(motion);
    for (const TerrainPiece& piece : pieces_) {
        if (piece.is_one_way && !meets_floors) {
            continue;
        }
        const Impact impact = impact_on(outline_, centre, motion, piece);
        if (impact.part < whole_way && (!piece.is_one_way || impact.normal.y < 0) &&
            holds(piece, centre, gap_between(outline_, centre, piece, motion), touching_distance)) {
            first.offer(whole_way - impact.part, impact.normal);
        }
    }
    return {part_of(motion, whole_way - first.rank()), first.normal()};
}

Length Neighbourhood::depth_in_solid(Position centre) const {
    Length depth = 0;
    for (const TerrainPiece& piece : pieces_) {
        if (!piece.is_one_way) {
            depth = std::max(depth, -gap_between(outline_, centre, piece).distance);
        }
    }
    return depth;
}

} // namespace ghostline
