#include "body/body.h"

#include "body/sliding.h"
#include "body/slopes.h"

namespace ghostline {
namespace {

/// Slips a rising head sideways past a corner that it only clips. True if it did.
[[gnu::noinline]] bool nudge_past_corner(Body& body, const Obstacles& obstacles) {
    const Box box = box_of(body, obstacles.shape());
    const int forwards = body.velocity.x < 0 ? -1 : 1;
    // Corners lie on whole pixels, so the trailing edge need only try those.
    const Length to_pixel_right = fixed_one - (box.x & (fixed_one - 1));
    const Length to_pixel_left = ((box.right() - 1) & (fixed_one - 1)) + 1;
    for (Length whole = 0; whole < obstacles.shape().corner_nudge; whole += fixed_one) {
        for (const int side : {forwards, -forwards}) {
            const Length shift = side > 0 ? whole + to_pixel_right : -whole - to_pixel_left;
            if (obstacles.sweep_y(box.moved({shift, 0}), body.velocity.y) == body.velocity.y &&
                obstacles.sweep_x(box, shift) == shift) {
                body.feet.x += shift;
                return true;
            }
        }
    }
    return false;
}

Position way_across(const Body& body, const Obstacles& obstacles, Length distance) {
    const Box box = box_of(body, obstacles.shape());
    return body.on_floor && body.velocity.y >= 0
               ? walk(obstacles, box, distance, obstacles.shape().step_height)
               : glide_across(obstacles, box, distance);
}

/// Both return false if something stopped the body short.
bool shove_x(Body& body, const Obstacles& obstacles, Length distance) {
    const Position moved = way_across(body, obstacles, distance);
    body.feet += moved;
    return moved.x == distance;
}

bool shove_y(Body& body, const Obstacles& obstacles, Length distance) {
    const Length moved = obstacles.sweep_y(box_of(body, obstacles.shape()), distance);
    body.feet.y += moved;
    return moved == distance;
}

void end_move_across(Body& body, const Obstacles& obstacles, Position moved) {
    body.feet += moved;
    body.wall = 0;
    if (moved.x != body.velocity.x) {
        const bool has_hold = body.feet.y > obstacles.field().borders.highest_hold;
        body.wall = static_cast<std::int8_t>(has_hold ? sign(body.velocity.x) : 0);
        body.velocity.x = 0;
    }
}

void end_move_down(Body& body, const Obstacles& obstacles, Position moved) {
    if (moved.y != body.velocity.y && body.velocity.y < 0 && nudge_past_corner(body, obstacles)) {
        moved = {0, body.velocity.y};
    }
    body.feet += moved;
    body.on_floor = moved.y < body.velocity.y;
    if (moved.y != body.velocity.y) {
        body.velocity.y = 0;
    }
}

/// Most of a search's time is spent here, so it has no slopes or steps to think of.
[[gnu::flatten]] void move_among_blocks(Body& body, const Obstacles& obstacles) {
    Box box = box_of(body, obstacles.shape());
    const Length across = body.velocity.x != 0 ? obstacles.sweep_blocks_x(box, body.velocity.x) : 0;
    end_move_across(body, obstacles, {across, 0});
    box.x += across;
    const Speed speed = body.velocity.y;
    const Length down = obstacles.sweep_blocks_y(box, speed != 0 ? speed : 1, speed >= 0);
    if (speed == 0) {
        body.on_floor = down == 0;
    } else {
        end_move_down(body, obstacles, {0, down});
    }
}

void move_among_faces(Body& body, const Obstacles& obstacles) {
    const Velocity velocity = body.velocity;
    end_move_across(body, obstacles,
                    velocity.x != 0 ? way_across(body, obstacles, velocity.x) : Position{});
    if (velocity.y == 0) {
        body.on_floor = is_supported(body, obstacles);
    } else {
        end_move_down(body, obstacles,
                      glide_upright(obstacles, box_of(body, obstacles.shape()), velocity.y));
    }
}

/// All that one move can touch: slopes and steps turn it aside, and a corner nudges it.
Box range_of_move(const Body& body, const BodyShape& shape) {
    const Length travel = Length{std::abs(body.velocity.x)} + std::abs(body.velocity.y);
    const Length nudge = body.velocity.y < 0 ? shape.corner_nudge : 0;
    return box_of(body, shape)
        .grown(steepest_rise(travel) + nudge + 2 * (shape.step_height + fixed_one) + fixed_one);
}

[[gnu::noinline]] void move_among_shapes(Body& body, const Obstacles& obstacles) {
    const BodyShape& shape = obstacles.shape();
    if (shape.slides()) {
        slide(body, obstacles, shape.sliding, 1);
    } else if (const Obstacles near = obstacles.within(range_of_move(body, shape));
               near.has_faces() || shape.step_height != 0) {
        move_among_faces(body, near);
    } else {
        move_among_blocks(body, near);
    }
}

bool shares_columns(const Box& a, const Box& b) {
    return a.x < b.right() && b.x < a.right();
}

/// Moves the body out of a platform's way, on the side that it was on. False if there is no room.
bool give_way(Body& body, const Obstacles& obstacles, const Fixture& platform) {
    const Box box = box_of(body, obstacles.shape());
    const Box before = obstacles.before(platform);
    const Box now = obstacles.now(platform);
    if (box.bottom() <= before.y && box.bottom() > now.y && shares_columns(now, box)) {
        return shove_y(body, obstacles, now.y - box.bottom()) || platform.role != Role::solid;
    }
    if (platform.role != Role::solid || !before.joined(now).overlaps(box)) {
        return true;
    }
    const bool shares_rows = box.y < now.bottom() && now.y < box.bottom();
    if (box.x >= before.right() && shares_rows) {
        return shove_x(body, obstacles, now.right() - box.x);
    }
    if (box.right() <= before.x && shares_rows) {
        return shove_x(body, obstacles, now.x - box.right());
    }
    if (box.y >= before.bottom() && shares_columns(now, box)) {
        return shove_y(body, obstacles, now.bottom() - box.y);
    }
    return true;
}

} // namespace

void move(Body& body, const Obstacles& obstacles) {
    const BodyShape& shape = obstacles.shape();
    if (shape.slides() || obstacles.has_faces() || shape.step_height != 0) {
        move_among_shapes(body, obstacles);
    } else {
        move_among_blocks(body, obstacles);
    }
}

void carry(Body& body, const Obstacles& obstacles, Position travel) {
    if (obstacles.shape().slides()) {
        carry_sliding(body, obstacles, travel);
        return;
    }
    shove_x(body, obstacles, travel.x);
    if (travel.y != 0) {
        body.feet += glide_upright(obstacles, box_of(body, obstacles.shape()), travel.y);
    }
}

[[gnu::noinline]] bool is_supported(const Body& body, const Obstacles& obstacles) {
    const BodyBox box = box_of(body, obstacles.shape());
    return box.shape->slides() ? touches_floor(obstacles, box) : rests_on_floor(obstacles, box);
}

bool stands_on(const Box& body, const Box& slab) {
    return slab.y == body.bottom() && shares_columns(slab, body);
}

bool stands_on(const BodyBox& body, const Box& slab) {
    return body.shape->slides() ? rests_on(body, {slab}) : stands_on(Box{body}, slab);
}

bool capsule_touches(const Box& body, const Box& hazard) {
    const Length radius = std::min(body.width, body.height) / 2;
    const Box spine = body.grown(-radius);
    const Length gap_x = std::max({hazard.x - spine.right(), spine.x - hazard.right(), Length{0}});
    const Length gap_y =
        std::max({hazard.y - spine.bottom(), spine.y - hazard.bottom(), Length{0}});
    return gap_x < radius && gap_y < radius && gap_x * gap_x + gap_y * gap_y < radius * radius;
}

Length height_out_of_slope(const Body& body, const Obstacles& obstacles) {
    const BodyBox box = box_of(body, obstacles.shape());
    if (!obstacles.has_faces() || !obstacles.overlaps_solid(box)) {
        return 0;
    }
    const Length highest = std::max(steepest_rise(box.width) + fixed_one, box.height);
    const BodyBox raised = box.moved({0, -highest});
    const Length height = highest - obstacles.sweep_y(raised, highest);
    return obstacles.overlaps_solid(box.moved({0, -height})) ? 0 : height;
}

[[gnu::noinline]] bool has_headroom(const Body& body, const Obstacles& obstacles) {
    const Box box = box_of(body, obstacles.shape());
    const Length growth = box.height - obstacles.shape().height;
    return obstacles.sweep_y(box, growth) == growth;
}

Position ride(const Obstacles& obstacles, const Box& box) {
    for (const std::uint32_t index : obstacles.platforms()) {
        if (!obstacles.field().platforms.may_touch(index, box)) {
            continue;
        }
        const Fixture& platform = obstacles.field().platforms[index];
        const Box before = obstacles.before(platform);
        if (!stands_on(box, before) || !obstacles.is_there(platform)) {
            continue;
        }
        const Position travel = obstacles.now(platform).origin() - before.origin();
        if (travel == Position{}) {
            continue;
        }
        // The platform is already at its new place, and must not block its own rider.
        Position moved{0, travel.y < 0 ? obstacles.sweep_y(box, travel.y) : 0};
        moved += glide_across(obstacles, box.moved(moved), travel.x);
        moved.y += travel.y > 0 ? obstacles.sweep_y(box.moved(moved), travel.y) : 0;
        return moved;
    }
    return {};
}

bool may_be_moved(const Body& body, const Obstacles& obstacles) {
    const BodyShape& shape = obstacles.shape();
    return !obstacles.platforms().empty() &&
           (shape.slides() ||
            obstacles.field().platforms.may_any_touch(obstacles.platforms(), box_of(body, shape)));
}

bool yield_to_platforms(Body& body, const Obstacles& obstacles) {
    if (!may_be_moved(body, obstacles)) {
        return true;
    }
    if (obstacles.shape().slides()) {
        return yield_sliding(body, obstacles);
    }
    const Fixtures& platforms = obstacles.field().platforms;
    if (body.on_floor) {
        body.feet += ride(obstacles, box_of(body, obstacles.shape()));
    }
    return std::ranges::all_of(obstacles.platforms(), [&](std::uint32_t index) {
        const Fixture& platform = platforms[index];
        return platform.path.keys.empty() ||
               !platforms.may_touch(index, box_of(body, obstacles.shape())) ||
               !obstacles.is_there(platform) || give_way(body, obstacles, platform);
    });
}

} // namespace ghostline
