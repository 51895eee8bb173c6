// Where an area lies in the world, and what lies against it there.
#pragma once

#include "model/entity.h"
#include "model/layer.h"

namespace ghostline {

struct WorldPlace {
    /// Of the area's pixel 0, 0.
    Point position;
    int depth = 0;

    bool operator==(const WorldPlace&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&WorldPlace::position, "position", "Where the area's pixel 0, 0 is in the world")
                .in(Unit::pixels)
                .required(),
            field(&WorldPlace::depth, "depth", "Only rooms at the same depth join or overlap")
                .range(-limits::world_depth, limits::world_depth),
        };
    }
};

/// The part of another area that a hero can touch from this one. All of it is in this one's pixels.
struct Neighbour {
    Id area;
    /// From its own pixels to this area's.
    Point shift;
    /// Of all of it, and of the part that is here.
    Rect bounds;
    Rect strip;
    Ref<Tileset> tileset;
    /// Those that are painted.
    std::vector<Layer> layers;
    /// Its shapes, and as shapes its platforms and killzones that never change.
    std::vector<Entity> shapes;

    bool operator==(const Neighbour&) const = default;
};

/// A stretch of an edge that a hero can fit through.
struct Opening {
    /// The same on both sides. Trips name it as they do a door.
    Id id;
    /// The area behind it.
    Id area;
    Side side = Side::left;
    /// It lies on the edge, and has no thickness.
    Rect span;

    bool operator==(const Opening&) const = default;
};

/// world/joining.h keeps this up to date.
struct AdjoiningRooms {
    /// How far beyond the edges the neighbours are known.
    int margin = 0;
    /// Those that touch an edge or a corner.
    std::vector<Neighbour> neighbours;
    std::vector<Opening> openings;
    /// Doorways with a wall behind them. They have no id.
    std::vector<Opening> blind_openings;
    /// The areas that lie on top of this one, each with the part that it covers.
    std::vector<std::pair<Id, Rect>> overlaps;
    /// The edges that a neighbour lies against.
    Flags<Side> shared_sides;
    /// On those, what is left of the edge's own wall or exit, and of terrain that goes on upwards.
    std::vector<Rect> walls;
    std::vector<Rect> exit_strips;

    bool operator==(const AdjoiningRooms&) const = default;
};

/// One pixel out through that side.
constexpr Point outwards(Side side) {
    constexpr std::array<Point, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return steps[static_cast<std::size_t>(side)];
}

constexpr bool is_upright(Side side) {
    return side == Side::left || side == Side::right;
}

/// A span of that side, thickened outwards. With a negative depth, inwards.
constexpr Rect beyond(Rect span, Side side, int depth) {
    return span.joined(span.moved(outwards(side) * depth));
}

/// How the camera goes from room to room.
enum class RoomCamera { slides, scrolls };

constexpr auto names_of(RoomCamera) {
    return names("slides", "scrolls");
}

} // namespace ghostline
