// The random map: rooms laid door to door, outwards from a first one.
#pragma once

#include "model/project.h"

namespace ghostline {

struct Doorway {
    std::size_t room = 0;
    Id door;

    auto operator<=>(const Doorway&) const = default;
};

struct PlacedRoom {
    Id area;
    /// From the area's own pixels to the map's.
    Point shift;
    Rect bounds;
    /// How many doors it is from the first room.
    int depth = 0;
    /// Decides its variant.
    int seed = 0;
};

struct RoomMap {
    std::vector<PlacedRoom> rooms;
    /// Both ways round. A door that is in none is walled up.
    std::map<Doorway, Doorway> links;
    /// Rooms that should be there once, and did not fit.
    std::vector<Id> left_out;
};

/// The one that the project names, or else the first room with a spawn. May be null.
const Area* first_room(const Project& project);

/// The same project and seed always give the same map.
RoomMap grow_map(const Project& project, const Area& first);

/// The first door of the area on that side. May be null.
const Entity* door_on(const Area& area, Side side);

} // namespace ghostline
