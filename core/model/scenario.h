// One of the ways in which an area can be met: by which doors, in which variant, with what.
#pragma once

#include "model/loadout.h"
#include "model/variation.h"

namespace ghostline {

struct Entity;

struct Trip {
    /// A door or an opening, or with none the spawn.
    Ref<Entity> from;
    /// The same, or with none any exit.
    Ref<Entity> to;

    bool operator==(const Trip&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Trip::from, "from"), field(&Trip::to, "to")};
    }
};

struct Scenario {
    Trip trip;
    Variant variant;
    /// With none, the area's own.
    Ref<Loadout> loadout;

    bool operator==(const Scenario&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Scenario::trip, "trip"), field(&Scenario::loadout, "loadout"),
                          field(&Scenario::variant, "variant")};
    }
};

bool has_doors(const Area& area);

/// A room is an area with a door, or with an opening into another room of the world.
bool is_room(const Area& area);

/// Its doors and openings, by side and then from the top left.
std::vector<Id> doorways_of(const Area& area);

/// The end of the last wave counts as one, and so does an edge that is an exit.
bool has_exit(const Area& area);

/// Then `trips_of` leaves some out.
bool has_too_many_trips(const Area& area);

/// From the spawn and each door, to the exit and each other door, as far as the area has them.
std::vector<Trip> trips_of(const Area& area);

/// `wanted` if the area has that trip, and otherwise its first, from the same door if it can be.
/// With no trip at all, from wherever a hero can come in.
Trip trip_or_first(const Area& area, Trip wanted = {});

bool has_lost_a_door(const Area& area, Trip trip);

/// "Left", or "Left 2" for the lower of two there.
std::string door_name(const Area& area, Id door);

/// "left door", "top opening".
std::string describe_doorway(const Area& area, Id door);

/// "Left to Top", "Spawn to Exit".
std::string describe(const Area& area, Trip trip);

} // namespace ghostline
