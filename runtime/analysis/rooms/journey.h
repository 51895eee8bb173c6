// Where a run is, and where each exit, door and opening leads from there.
#pragma once

#include "rooms/room_map.h"

namespace ghostline {

/// One stay in an area.
struct Visit {
    Id area;
    /// Its trip has only the door that the hero came in by.
    Scenario scenario;
    /// Null outside a map.
    std::shared_ptr<const RoomMap> map;
    std::size_t room = 0;
    /// The room is being tested, so doors that lead nowhere stay open.
    bool is_trial = false;
};

/// Tells one room from another, where a map may use an area several times.
std::pair<Id, std::size_t> room_of(const Project& project, const Visit& visit);

/// A room with doors becomes the first of a map of its own. With no scenario, the seed decides the
/// variant.
Visit first_visit(const Project& project, const Area& area,
                  const std::optional<Scenario>& scenario);

/// Those that lead nowhere, or to a draft.
std::vector<Id> shut_doors(const Project& project, const Visit& visit);

/// The area as it is played: in its variant, entered by its door, and with those walled up.
Area area_of(const Project& project, const Visit& visit);

/// Either the next visit, or why there is none. After the last exit, both are empty.
struct Onward {
    std::optional<Visit> visit;
    std::string obstacle;
};

/// `way` is an exit, a door or an opening of `area`, which is as it is played. Any other id
/// leads to the next area.
Onward go_through(const Project& project, const Visit& from, const Area& area, Id way);

/// The Error's text for an area that cannot be played.
std::string no_spawn_message(const Area& area);

} // namespace ghostline
