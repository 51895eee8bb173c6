// Landings, and whether two of them are on the same floor or wall.
#pragma once

#include "search/runner.h"

namespace ghostline {

/// Standing on a floor, or clinging to a wall.
bool has_footing(const Hero& hero);

/// A flier never lands, and can put a mistake right this long after making it.
constexpr int flier_reaction = ticks_per_second / 2;

/// True if the tick between the two put the hero on a floor or a wall that it was not on.
bool has_landed(const Hero& before, const Hero& after);

/// The moving platform that the hero stands on or clings to.
std::optional<std::uint32_t> carrier_of(const Runner& runner, const Moment& moment);

bool is_in_still_hazard(const Stage& stage, const Body& body);

/// True if there is a safe level walk to `x`, with everything where it is at `tick`.
bool can_walk(const Stage& stage, Body body, Length x, int tick = 0,
              const DeviceStates& devices = {});

/// True if both cling to one wall, ride one platform, or have a safe level walk between them.
bool share_footing(const Runner& runner, const Moment& a, const Moment& b);

/// True within a few steps of a moving killzone, or of the end of a moving platform.
bool is_by_moving_edge(const Runner& runner, const Moment& moment);

} // namespace ghostline
