// Worlds for tests: rooms that are written as sketches, or made to order.
#pragma once

#include "model/project.h"

namespace ghostline::test {

struct RoomSketch {
    std::string name;
    /// Of its top left corner in the world, in cells.
    Point place;
    std::string sketch;
};

/// With walls for edges, and a hero who has only those abilities. It is joined.
Project world_of(const std::vector<RoomSketch>& rooms, Abilities abilities = {Ability::jump});

const Area& room_named(const Project& project, std::string_view name);

/// Changes a room, and joins the world again.
void edit_room(Project& project, std::string_view name, const std::function<void(Area&)>& change);

/// A maze of rooms of 40 x 23 cells with pits, steps, climbs, loops and one-way drops. On the way
/// from the spawn to the exit are two keys, their locks and a double jump.
Project random_world(int rooms, unsigned seed);

} // namespace ghostline::test
