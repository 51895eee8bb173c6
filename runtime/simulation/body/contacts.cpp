#include "body/contacts.h"

#include "geometry/bearing.h"

#include <bit>

namespace ghostline {
namespace {

/// Kept clear of a diagonal, to cover the rounding of its normal.
constexpr Length slant_skin = 16;

Position upper_end(const TerrainPiece& piece) {
    return {piece.slant.x < 0 ? piece.bounds.right() : piece.bounds.x, piece.bounds.y};
}

Position lower_end(const TerrainPiece& piece) {
    return {piece.slant.x < 0 ? piece.bounds.x : piece.bounds.right(), piece.bounds.bottom()};
}

/// How far the core reaches from its centre along a normal.
Length reach_along(const RoundedBox& outline, Normal normal) {
    return dot({std::abs(normal.x), std::abs(normal.y)}, outline.core);
}

/// `offset` goes from a corner to the nearest part of the core, and is not zero.
[[gnu::noinline]] Gap gap_over(Position offset, Length radius) {
    const Length distance = length_of(offset);
    return {distance - radius, offset * normal_one / distance};
}

Gap gap_to_box(const RoundedBox& outline, Position centre, const Box& box, Position motion) {
    const Position before = box.origin() - centre - outline.core;
    const Position after = centre - outline.core - box.end();
    const Position apart{std::max(before.x, after.x), std::max(before.y, after.y)};
    const Position side{sign(after.x - before.x), sign(after.y - before.y)};
    if (outline.radius > 0 && apart.x > 0 && apart.y > 0) {
        return gap_over({side.x * apart.x, side.y * apart.y}, outline.radius);
    }
    const bool is_beside =
        apart.x != apart.y ? apart.x > apart.y : side.x * motion.x > side.y * motion.y;
    const bool is_cornerwise = outline.radius == 0 && apart.x >= 0 && apart.y >= 0;
    return is_beside ? Gap{apart.x - outline.radius, {side.x * normal_one, 0}, is_cornerwise}
                     : Gap{apart.y - outline.radius, {0, side.y * normal_one}, is_cornerwise};
}

Gap gap_to_nearer_end(const RoundedBox& outline, Position centre, const TerrainPiece& piece) {
    // Beyond this an end is never the nearest part, and its square would overflow.
    constexpr Length furthest = Length{1} << 30;
    const Box core = Box::between(centre - outline.core, centre + outline.core);
    const auto offset_from = [&](Position end) {
        const Position offset = gap_to(core, end);
        return Position{std::clamp(offset.x, -furthest, +furthest),
                        std::clamp(offset.y, -furthest, +furthest)};
    };
    const auto squared = [](Position each) { return each.x * each.x + each.y * each.y; };
    const Position upper = offset_from(upper_end(piece));
    const Position lower = offset_from(lower_end(piece));
    const Position offset = squared(upper) <= squared(lower) ? upper : lower;
    return offset == Position{} ? Gap{-outline.radius, piece.slant}
                                : gap_over(offset, outline.radius);
}

[[gnu::noinline]] Gap gap_to_diagonal(const RoundedBox& outline, Position centre,
                                      const TerrainPiece& piece, Position motion) {
    const Length height = dot(piece.slant, centre - upper_end(piece));
    const Normal normal = height >= 0 ? piece.slant : piece.slant * -1;
    const Length clearance = std::abs(height) - reach_along(outline, normal);
    const Gap to_line{clearance - outline.radius - slant_skin, normal};
    if (outline.radius == 0) {
        const Gap to_bounds = gap_to_box(outline, centre, piece.bounds, motion);
        return to_bounds.distance > to_line.distance + slant_skin ? to_bounds : to_line;
    }
    const Position nearest =
        centre - Position{sign(normal.x) * outline.core.x, sign(normal.y) * outline.core.y};
    const Normal downhill{-piece.slant.y * sign(piece.slant.x), std::abs(piece.slant.x)};
    const bool meets_middle = clearance > 0 ? dot(downhill, nearest - upper_end(piece)) >= 0 &&
                                                  dot(downhill, nearest - lower_end(piece)) <= 0
                                            : piece.bounds.grown(1).overlaps(Box::between(
                                                  centre - outline.core, centre + outline.core));
    return meets_middle ? to_line : gap_to_nearer_end(outline, centre, piece);
}

} // namespace

Length length_of(Position vector) {
    return vector.x == 0 || vector.y == 0 ? std::abs(vector.x + vector.y)
                                          : square_root(vector.x * vector.x + vector.y * vector.y);
}

Normal direction_along(Position vector) {
    if (vector.x == 0 || vector.y == 0) {
        return Normal{sign(vector.x), sign(vector.y)} * normal_one;
    }
    // A short vector's length would be too coarse to divide by.
    const auto longest =
        static_cast<std::uint64_t>(std::max(std::abs(vector.x), std::abs(vector.y)));
    const int spare_bits = std::max(30 - static_cast<int>(std::bit_width(longest)), 0);
    const Position enlarged = vector * (Length{1} << spare_bits);
    return enlarged * normal_one / length_of(enlarged);
}

TerrainPiece piece_of(const Face& face) {
    const Position outwards{Length{face.step.y} * sign(face.step.x), -std::abs(face.step.x)};
    return {.bounds = face.bounds,
            .slant = face.is_slanted() ? direction_along(outwards) : Normal{},
            .is_one_way = !face.surface.is_solid(),
            .is_continued = face.is_continued,
            .finish = face.surface.finish};
}

Gap gap_between(const RoundedBox& outline, Position centre, const TerrainPiece& piece,
                Position motion) {
    return piece.slant == Normal{} ? gap_to_box(outline, centre, piece.bounds, motion)
                                   : gap_to_diagonal(outline, centre, piece, motion);
}

Length height_over_slant(const RoundedBox& outline, Position centre, const TerrainPiece& piece) {
    return dot(piece.slant, centre - upper_end(piece)) - reach_along(outline, piece.slant) -
           outline.radius;
}

/// The gap between two convex shapes closes ever more slowly along a straight motion. So going on
/// until it would close at its present rate never goes too far, and soon arrives.
Impact impact_on(const RoundedBox& outline, Position centre, Position motion,
                 const TerrainPiece& piece) {
    constexpr int most_advances = 32;
    Gap gap = gap_between(outline, centre, piece, motion);
    std::int64_t part = 0;
    for (int advances = 0; advances < most_advances; ++advances) {
        const Length closing = -dot(gap.normal, motion);
        if (closing <= std::max<Length>(gap.distance, 0)) {
            return {};
        }
        if (gap.distance < 0) {
            break;
        }
        const std::int64_t touch = part + gap.distance * whole_way / closing;
        if (touch >= whole_way) {
            return {};
        }
        // Just past the touch, to tell an impact from a graze.
        part = std::min(part + (gap.distance + 1) * whole_way / closing + 1, +whole_way);
        const Gap beyond = gap_between(outline, centre + part_of(motion, part), piece, motion);
        if (beyond.distance < 0) {
            return {touch, gap.normal};
        }
        gap = beyond;
    }
    return {part, gap.normal};
}

bool rests_on(const BodyBox& box, const TerrainPiece& piece) {
    const Gap gap = gap_between(outline_of(box), box.centre(), piece, {0, 1});
    return std::abs(gap.distance) <= touching_distance && is_floor(gap.normal, box.shape->sliding);
}

bool leans_on(const BodyBox& box, const TerrainPiece& piece, int side) {
    const Gap gap = gap_between(outline_of(box), box.centre(), piece, {side, 0});
    return !piece.is_one_way && std::abs(gap.distance) <= touching_distance &&
           wall_side(gap.normal, box.shape->sliding) == side;
}

} // namespace ghostline
