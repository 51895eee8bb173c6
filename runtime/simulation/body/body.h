// The body that every moveset steers. It owns sweeping, floors, corners, carrying and crushing.
#pragma once

#include "body/obstacles.h"

namespace ghostline {

struct Body {
    /// The middle of the box's bottom edge.
    Position feet;
    Velocity velocity;
    bool low = false;
    bool on_floor = false;
    /// -1 or 1 if the last move ran into a wall on that side.
    std::int8_t wall = 0;
    /// Its middle is.
    bool in_water : 1 = false;
    /// One is behind it or under its feet.
    bool by_ladder : 1 = false;
    bool is_climbing : 1 = false;
    /// It has jumped off the ladder that it is by.
    bool has_let_go : 1 = false;
    /// It is rising from a spring or the like, which the jump button neither lengthens nor cuts.
    bool is_thrown : 1 = false;
    /// The speed across that it has from the platform that it left.
    Speed drift = 0;

    bool operator==(const Body&) const = default;
};

inline BodyBox box_of(const Body& body, const BodyShape& shape) {
    const Length height = body.low ? shape.low_height : shape.height;
    return {{body.feet.x - shape.half_width, body.feet.y - height, 2 * shape.half_width, height},
            shape};
}

/// Moves by one tick of velocity, across and then down, and along any slope. What it runs into
/// takes its speed. A body that slides moves as sliding.h says instead.
void move(Body& body, const Obstacles& obstacles);

/// Moves it as far as there is room, and leaves its velocity alone.
void carry(Body& body, const Obstacles& obstacles, Position travel);

bool is_supported(const Body& body, const Obstacles& obstacles);
/// For a platform's box.
bool stands_on(const Box& body, const Box& slab);
bool stands_on(const BodyBox& body, const Box& slab);
bool has_headroom(const Body& body, const Obstacles& obstacles);

/// Hazards meet the capsule inside the body's box, which forgives a clipped corner.
bool capsule_touches(const Box& body, const Box& hazard);
/// `place` is the hazard's box at the time.
inline bool capsule_touches(const Box& body, const Fixture& hazard, const Box& place) {
    return hazard.patch ? capsule_touches(body, *hazard.patch) : capsule_touches(body, place);
}

/// Feet that are put on a slope have a corner of the box in it. This is how far they must rise.
Length height_out_of_slope(const Body& body, const Obstacles& obstacles);

/// Whether a hero who stands with its feet there at tick 0 is inside something solid.
inline bool is_in_wall(const Playfield& field, Point feet) {
    Body body{to_position(feet)};
    const Obstacles obstacles(field, body.feet, 0);
    body.feet.y -= height_out_of_slope(body, obstacles);
    return obstacles.overlaps_solid(box_of(body, field.shape));
}

/// How far the platform that a box stood on last tick has carried it.
Position ride(const Obstacles& obstacles, const Box& box);

/// False if no platform can carry or push the body on this tick.
bool may_be_moved(const Body& body, const Obstacles& obstacles);

/// Lets the platforms that moved since the last tick carry, lift and push the body.
/// Returns false if one crushed it.
bool yield_to_platforms(Body& body, const Obstacles& obstacles);

} // namespace ghostline
