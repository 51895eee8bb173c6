// The box that every moveset steers. It owns sweeping, floors, corners, carrying and crushing.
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

    bool operator==(const Body&) const = default;
};

inline Box box_of(const Body& body, const BodyShape& shape) {
    const Length height = body.low ? shape.low_height : shape.height;
    return {body.feet.x - shape.half_width, body.feet.y - height, 2 * shape.half_width, height};
}

/// Moves by one tick of velocity, across and then down. What it runs into takes its speed.
void move(Body& body, const Obstacles& obstacles);

bool is_supported(const Body& body, const Obstacles& obstacles);
/// For a platform's box.
bool stands_on(const Box& body, const Box& slab);
bool has_headroom(const Body& body, const Obstacles& obstacles);

/// Hazards meet the capsule inside the body's box, which forgives a clipped corner.
bool capsule_touches(const Box& body, const Box& hazard);

/// Whether a hero who stands with its feet there at tick 0 is inside something solid.
inline bool is_in_wall(const Playfield& field, Point feet) {
    const Body body{to_position(feet)};
    return Obstacles(field, body.feet, 0).overlaps_solid(box_of(body, field.shape));
}

/// Lets the platforms that moved since the last tick carry, lift and push the body.
/// Returns false if one crushed it.
bool yield_to_platforms(Body& body, const Obstacles& obstacles);

} // namespace ghostline
