// Turns a scenario into a plain area with a spawn and an exit, which everything else understands.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Where the feet of a hero who comes in by this door are. `stage` is its area's.
Point arrival_at(const Stage& stage, const Entity& door);

/// In the scenario's variant and with its loadout, and with the spawn at the door or the opening of
/// its trip.
Area as_entered(const Project& project, const Area& area, const Scenario& scenario);

void wall_up(Area& area, std::span<const Id> doors);

/// It teaches what every way to it has taught. The trip's goal is the only exit, and leaving by any
/// other way kills. The routes that are left are those of the same trip. A trip that the area does
/// not have gives way to its first.
Area staged(const Project& project, const Area& area, const Scenario& scenario = {});

struct StagedArea {
    Area area;
    Stage stage;
};

/// `staged` and its stage, from one compile. `staged` alone compiles a room to place its spawn.
StagedArea compile_staged(const Project& project, const Area& area, const Scenario& scenario);

} // namespace ghostline
