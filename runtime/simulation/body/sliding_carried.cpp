// A body that slides, when it is moved by something other than its own velocity.
#include "body/sliding.h"

namespace ghostline {
namespace {

/// No floor rises by more than this many times its run.
constexpr Length steepest_floor = 4;

/// Keeps its speed across, and is led up floors and down under ceilings.
Position lead_across(const Neighbourhood& near, const Sliding& sliding, Position start,
                     Length distance) {
    constexpr int most_faces = 16;
    Position centre = start;
    Position motion{distance, 0};
    for (int faces = 0; faces < most_faces && motion.x != 0; ++faces) {
        const Sweep swept = near.sweep(centre, motion);
        centre += swept.travel;
        if (!swept.normal || wall_side(*swept.normal, sliding) != 0) {
            break;
        }
        const Normal normal = *swept.normal;
        motion.x -= swept.travel.x;
        // A little away from the face, so that rounding does not lead it back in.
        motion.y = -motion.x * normal.x / normal.y + Length{4} * sign(normal.y);
    }
    return centre - start;
}

/// Nowhere, if there is no floor within `depth`.
Position drop_to_floor(const Neighbourhood& near, const Sliding& sliding, Position centre,
                       Length depth) {
    const Sweep down = near.sweep(centre, {0, depth});
    return down.normal && is_floor(*down.normal, sliding) ? down.travel : Position{};
}

Length reach_of_walk(const BodyShape& shape, Length distance) {
    return 2 * steepest_floor * std::abs(distance) + shape.step_height + shape.sliding.radius;
}

Position walk_among(const Neighbourhood& near, const BodyShape& shape, Position start,
                    Length distance) {
    Position moved = lead_across(near, shape.sliding, start, distance);
    if (moved.x != distance && shape.step_height > 0) {
        moved += step_up(near, shape, start + moved, distance - moved.x);
    }
    const Length depth = std::max<Length>(-moved.y, 0) + steepest_rise(std::abs(moved.x)) +
                         shape.step_height + touching_distance;
    return moved + drop_to_floor(near, shape.sliding, start + moved, depth);
}

/// Up, across and then down, so that a rider clears what its platform does.
void shove(Body& body, const Obstacles& obstacles, Position travel, const Fixture& platform) {
    const BodyBox box = box_of(body, obstacles.shape());
    const Neighbourhood near(obstacles, box,
                             reach_of_walk(*box.shape, travel.x) + std::abs(travel.y), &platform);
    Position centre = box.centre();
    centre += near.sweep(centre, {0, std::min<Length>(travel.y, 0)}).travel;
    centre += lead_across(near, box.shape->sliding, centre, travel.x);
    centre += near.sweep(centre, {0, std::max<Length>(travel.y, 0)}).travel;
    body.feet += centre - box.centre();
}

TerrainPiece piece_of(const Fixture& platform, Box place) {
    place.height = platform.role == Role::solid ? place.height : 0;
    return {.bounds = place, .is_one_way = platform.role != Role::solid};
}

Position travel_of(const Fixture& platform, const Obstacles& obstacles) {
    return obstacles.now(platform).origin() - obstacles.before(platform).origin();
}

/// Moves the body out of the way of a platform that has come into it since it was at `before`.
/// False if there is no room.
bool make_way(Body& body, const BodyBox& before, const Obstacles& obstacles,
              const Fixture& platform) {
    const Sliding& sliding = obstacles.shape().sliding;
    const RoundedBox outline = outline_of(before);
    const Position travel = travel_of(platform, obstacles);
    const Position approach = box_of(body, obstacles.shape()).origin() - before.origin() - travel;
    const TerrainPiece piece = piece_of(platform, obstacles.before(platform));
    if (travel == Position{} ||
        !piece.bounds.overlaps(before.joined(before.moved(approach)).grown(1))) {
        return true;
    }
    const Gap gap = gap_between(outline, before.centre(), piece, approach);
    const Impact impact = impact_on(outline, before.centre(), approach, piece);
    const Normal normal = impact.normal;
    const bool lifts = is_floor(normal, sliding);
    if (impact.part == whole_way || gap.distance < -touching_distance ||
        (piece.is_one_way && !lifts)) {
        return true;
    }
    const bool is_square = normal.x == 0 || normal.y == 0;
    const Length depth =
        (is_square ? 0 : 4) - dot(normal, approach - part_of(approach, impact.part));
    // Along the axis on which it comes, so that a round body is not pressed into its floor.
    const bool is_across =
        !lifts && std::abs(normal.x * approach.x) > std::abs(normal.y * approach.y);
    shove(body, obstacles,
          is_across ? Position{depth * normal_one / normal.x, 0}
                    : Position{0, depth * normal_one / normal.y},
          platform);
    return piece.is_one_way ||
           gap_between(outline, box_of(body, obstacles.shape()).centre(), {obstacles.now(platform)})
                   .distance >= -touching_distance;
}

} // namespace

Position step_up(const Neighbourhood& near, const BodyShape& shape, Position centre,
                 Length distance) {
    const Length highest = shape.step_height + touching_distance;
    const Position rise = near.sweep(centre, {0, -highest}).travel;
    const auto over = [&](Length across) {
        const Position there = rise + near.sweep(centre + rise, {across, 0}).travel;
        Sweep down = near.sweep(centre + there, {0, touching_distance - rise.y});
        down.travel += there;
        return down;
    };
    // A round body comes down on the step's corner, so it looks further on for the floor.
    const Sweep ahead = over(distance + sign(distance) * shape.sliding.radius);
    const Length height =
        shape.sliding.radius > 0 && ahead.normal
            ? -ahead.travel.y + shape.sliding.radius + times(*ahead.normal, shape.sliding.radius).y
            : 0;
    const bool has_floor = ahead.normal && is_floor(*ahead.normal, shape.sliding) &&
                           height <= highest && std::abs(ahead.travel.x) >= std::abs(distance) &&
                           ahead.travel.y < 0;
    return has_floor ? over(distance).travel : Position{};
}

Position walk_sliding(const Obstacles& obstacles, const BodyBox& box, Length distance) {
    const Neighbourhood near(obstacles, box, reach_of_walk(*box.shape, distance));
    return walk_among(near, *box.shape, box.centre(), distance);
}

bool touches_floor(const Obstacles& obstacles, const BodyBox& box) {
    const Neighbourhood near(obstacles, box, 0);
    return std::ranges::any_of(near.pieces(),
                               [&](const TerrainPiece& piece) { return rests_on(box, piece); });
}

std::optional<Length> distance_to_wall(const Obstacles& obstacles, const BodyBox& box, int side,
                                       Length reach) {
    const Sweep swept =
        Neighbourhood(obstacles, box, reach).sweep(box.centre(), {side * reach, 0}, false);
    const bool has_hold = swept.normal && wall_side(*swept.normal, box.shape->sliding) == side &&
                          box.bottom() > obstacles.field().borders.highest_hold;
    return has_hold ? std::optional(std::abs(swept.travel.x)) : std::nullopt;
}

void carry_sliding(Body& body, const Obstacles& obstacles, Position travel) {
    const BodyShape& shape = obstacles.shape();
    const BodyBox box = box_of(body, shape);
    const Neighbourhood near(obstacles, box, reach_of_walk(shape, travel.x) + std::abs(travel.y));
    Position centre = box.centre();
    centre += body.on_floor && body.velocity.y >= 0
                  ? walk_among(near, shape, centre, travel.x)
                  : lead_across(near, shape.sliding, centre, travel.x);
    centre += near.sweep(centre, {0, travel.y}).travel;
    body.feet += centre - box.centre();
}

bool yield_sliding(Body& body, const Obstacles& obstacles) {
    const BodyBox before = box_of(body, obstacles.shape());
    const auto moves = [&](const Fixture& platform) {
        return !platform.path.keys.empty() && obstacles.is_there(platform);
    };
    for (const std::uint32_t index : obstacles.platforms()) {
        const Fixture& platform = obstacles.field().platforms[index];
        if (body.on_floor && moves(platform) && stands_on(before, obstacles.before(platform)) &&
            travel_of(platform, obstacles) != Position{}) {
            shove(body, obstacles, travel_of(platform, obstacles), platform);
            break;
        }
    }
    return std::ranges::all_of(obstacles.platforms(), [&](std::uint32_t index) {
        const Fixture& platform = obstacles.field().platforms[index];
        return !moves(platform) || make_way(body, before, obstacles, platform);
    });
}

} // namespace ghostline
