// Where a box with round corners, which covers circles and capsules, meets one piece of terrain.
//
// Every product is rounded towards zero, so that going left mirrors going right.
#pragma once

#include "body/obstacles.h"

namespace ghostline {

/// A direction whose length is `normal_one`. It is finer than a Bearing, so that it stays true to
/// a face from end to end.
using Normal = BasicPoint<std::int64_t>;
constexpr std::int64_t normal_one = 1 << 28;

/// A part of a motion, of which this is the whole.
constexpr std::int64_t whole_way = 1 << 28;

/// Rounding alone can put a body this far into a slope or a corner.
constexpr Length rounding_depth = fixed_one / 256;

constexpr Length dot(Normal normal, Position vector) {
    return (normal.x * vector.x + normal.y * vector.y) / normal_one;
}

constexpr Position times(Normal normal, Length length) {
    return normal * length / normal_one;
}

/// What is left of `vector` along a surface.
constexpr Position along_surface(Position vector, Normal normal) {
    return vector - times(normal, dot(normal, vector));
}

/// Rounds to the nearest.
constexpr Position part_of(Position motion, std::int64_t part) {
    const Position half = Position{sign(motion.x), sign(motion.y)} * (whole_way / 2);
    return (motion * part + half) / whole_way;
}

Length length_of(Position vector);
/// Zero for no vector.
Normal direction_along(Position vector);

/// All that is within `radius` of a box.
struct RoundedBox {
    /// Half of that box's size.
    Position core;
    Length radius = 0;
};

inline RoundedBox outline_of(const BodyBox& box) {
    const Length radius = box.shape->sliding.radius;
    return {box.extent() / 2 - Position{radius, radius}, radius};
}

/// A box, which may have no thickness, or one of its diagonals.
struct TerrainPiece {
    Box bounds;
    /// Of a diagonal: the normal of its upper side. Zero for a box.
    Normal slant;
    bool is_one_way = false;
    /// Of a one-way slope: another goes on from its upper end.
    bool is_continued = false;
    bool moves = false;
    Finish finish = Finish::plain;
};

TerrainPiece piece_of(const Face& face);

struct Gap {
    /// Negative for an overlap.
    Length distance = 0;
    /// The way out of the piece.
    Normal normal;
    /// A box is neither over nor beside the piece, so only their corners can meet.
    bool is_cornerwise = false;
};

/// Where a box meets a corner squarely, it is given the side that hinders `motion` less.
Gap gap_between(const RoundedBox& outline, Position centre, const TerrainPiece& piece,
                Position motion = {});

/// How far the outline is above the whole line of a diagonal.
Length height_over_slant(const RoundedBox& outline, Position centre, const TerrainPiece& piece);

struct Impact {
    /// Of the motion, which is free up to there. `whole_way` if nothing is met.
    std::int64_t part = whole_way;
    Normal normal;
};

/// Nothing is skipped at any speed. What it overlaps stops it only from going deeper.
Impact impact_on(const RoundedBox& outline, Position centre, Position motion,
                 const TerrainPiece& piece);

inline bool is_floor(Normal normal, const Sliding& sliding) {
    return -normal.y >= sliding.floor_cosine * (normal_one / fixed_one);
}

inline bool is_ceiling(Normal normal, const Sliding& sliding) {
    return is_floor(normal * -1, sliding);
}

/// -1 or 1 for a wall on that side of the body, and 0 for a floor or a ceiling.
inline int wall_side(Normal normal, const Sliding& sliding) {
    return is_floor(normal, sliding) || is_ceiling(normal, sliding) ? 0 : -sign(normal.x);
}

/// The body touches the piece as a floor.
bool rests_on(const BodyBox& box, const TerrainPiece& piece);
/// The body touches it as a wall on that side.
bool leans_on(const BodyBox& box, const TerrainPiece& piece, int side);

} // namespace ghostline
