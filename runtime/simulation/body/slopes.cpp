#include "body/slopes.h"

#include "body/sliding.h"

namespace ghostline {
namespace {

/// Shapes that were drawn by hand seldom meet exactly, so a lip of less than a pixel is no step.
constexpr Length highest_lip = fixed_one - 1;

constexpr Motion other_than(Motion motion) {
    return motion == Motion::across ? Motion::upright : Motion::across;
}

template <Motion motion>
constexpr Position offset_of(Length distance) {
    return motion == Motion::across ? Position{distance, 0} : Position{0, distance};
}

/// Moves the box as far as it can go, and returns how far that was.
template <Motion motion>
Length push(const Obstacles& obstacles, Box& box, Length distance) {
    const Length moved = motion == Motion::across ? obstacles.sweep_x(box, distance)
                                                  : obstacles.sweep_y(box, distance);
    box = box.moved(offset_of<motion>(moved));
    return moved;
}

template <Motion motion>
Length deflection(const Obstacles& obstacles, const Box& box, Length distance) {
    Length furthest = 0;
    obstacles.for_each_face(box, [&](const Face& face) {
        const Length shift = deflection_by<motion>(face, box, distance);
        // Faces on both sides make a wedge, and must not favour one side.
        if (shift * sign(furthest) < 0) {
            distance = 0;
        }
        furthest = std::abs(shift) > std::abs(furthest) ? shift : furthest;
    });
    return distance != 0 ? furthest : 0;
}

/// Each face is passed by shifting clear of it first and then going on, so every move is a sweep.
template <Motion motion>
Position glide(const Obstacles& obstacles, const Box& start, Length distance) {
    constexpr int most_faces = 64;
    constexpr Motion sideways = other_than(motion);
    Box box = start;
    distance -= push<motion>(obstacles, box, distance);
    for (int face = 0; face < most_faces && distance != 0 && obstacles.has_faces(); ++face) {
        const Length shift = deflection<motion>(obstacles, box, distance);
        const Length shifted = shift != 0 ? push<sideways>(obstacles, box, shift) : 0;
        if (shifted == 0) {
            break;
        }
        const Length moved = push<motion>(obstacles, box, distance);
        distance -= moved;
        if (distance != 0) {
            // Something else cut the move short, so the box may have shifted too far.
            push<sideways>(obstacles, box, -shifted);
        }
        if (moved == 0) {
            break;
        }
    }
    return box.origin() - start.origin();
}

/// How far the box gets by rising first. Nowhere, if that leaves it on a face too steep to stand
/// on.
Position step_up(const Obstacles& obstacles, const Box& start, Length distance, Length height) {
    Box box = start;
    const Length risen = push<Motion::upright>(obstacles, box, -height);
    box = box.moved(glide_across(obstacles, box, distance));
    const bool is_stopped = push<Motion::upright>(obstacles, box, -risen) != -risen;
    return box.x == start.x || (is_stopped && !rests_on_floor(obstacles, box))
               ? Position{}
               : box.origin() - start.origin();
}

bool has_slope_in(const Obstacles& obstacles, const Box& region) {
    bool has_slope = false;
    obstacles.for_each_face(
        region, [&](const Face& face) { has_slope |= face.is_slanted() && face.is_floor(); });
    return has_slope;
}

} // namespace

Position glide_across(const Obstacles& obstacles, const Box& box, Length distance) {
    return glide<Motion::across>(obstacles, box, distance);
}

Position glide_upright(const Obstacles& obstacles, const Box& box, Length distance) {
    return glide<Motion::upright>(obstacles, box, distance);
}

Position walk(const Obstacles& obstacles, const Box& start, Length distance, Length step_height) {
    constexpr int most_steps = 8;
    const Length step = std::max(step_height, obstacles.has_faces() ? highest_lip : 0);
    Box box = start.moved(glide_across(obstacles, start, distance));
    if (step == 0) {
        return box.origin() - start.origin();
    }
    for (int steps = 0; steps < most_steps && box.x != start.x + distance; ++steps) {
        // Or a wall made of tiny steps would be a staircase.
        if (start.y - box.y > steepest_rise(std::abs(box.x - start.x)) + step) {
            break;
        }
        const Position onward = step_up(obstacles, box, start.x + distance - box.x, step);
        if (onward == Position{}) {
            break;
        }
        box = box.moved(onward);
    }
    // The steepest floor can fall this far, and rounding can add one.
    const Length slope_drop = steepest_rise(std::abs(box.x - start.x)) + 2;
    const Box swept = start.joined(box).joined(box.moved({0, step}));
    const Length drop = step + (has_slope_in(obstacles, swept) ? slope_drop : 0);
    Box lowered = box;
    const Length fallen = push<Motion::upright>(obstacles, lowered, drop + 1);
    const bool follows = fallen > 0 && fallen <= drop && rests_on_floor(obstacles, lowered);
    return (follows ? lowered : box).origin() - start.origin();
}

Position walk(const Obstacles& obstacles, const BodyBox& box, Length distance, Length step_height) {
    return box.shape->slides() ? walk_sliding(obstacles, box, distance)
                               : walk(obstacles, Box{box}, distance, step_height);
}

bool rests_on_floor(const Obstacles& obstacles, const Box& box) {
    return obstacles.sweep_y(box, 1) == 0 &&
           (!obstacles.has_faces() || glide_upright(obstacles, box, fixed_one).y == 0);
}

} // namespace ghostline
