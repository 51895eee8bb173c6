// Turns a scenario into a plain area with a spawn and an exit, which everything else understands.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Where the feet of a hero who comes in by this door are. `stage` is its area's.
Point arrival_at(const Stage& stage, const Entity& door);

/// Puts the spawn just inside that door, facing into the room.
void enter_by(const Project& project, Area& area, Id door);

/// The trip's goal is the only exit, and leaving by any other way kills. The routes that are left
/// are those of the same trip. A trip that the area does not have gives way to its first.
Area staged(const Project& project, const Area& area, const Scenario& scenario = {});

/// "the left door leads to an area that does not exist". Empty for a sound door, or no door.
std::string fault_of_door(const Project& project, const Area& area, const Entity& entity);

/// Of all that scenarios depend on besides the area's own stage.
std::uint64_t hash_for_scenarios(const Project& project, const Area& area, const Stage& stage);

std::uint64_t hash_scenario(const Scenario& scenario);

/// Of all that the faults of an exit or a door depend on in other areas.
std::uint64_t hash_destinations(const Project& project);

} // namespace ghostline
