// Landings, and whether two of them are on the same floor or wall.
#pragma once

#include "stepping/runner.h"

namespace ghostline {

/// Standing on a floor, clinging to a wall, climbing or swimming.
bool has_footing(const Hero& hero);

/// It can set off in any way that it likes.
inline bool is_in_control(const Hero& hero) {
    return has_footing(hero) || flies(hero);
}

/// A hero who flies, swims or climbs has no landing to wait for, and can put a mistake right this
/// long after making it.
constexpr int steering_reaction = ticks_per_second / 2;

inline bool steers_freely(const Hero& hero) {
    return flies(hero) || hero.body.is_climbing || hero.body.in_water;
}

/// True if the tick between the two put the hero on a floor, or gave it a footing that it lacked.
bool has_landed(const Hero& before, const Hero& after);

/// A hero who bounces leaves the floor at once, as after a slam or a buffered jump. Timing is not
/// judged by such a touch.
enum class Touchdown : std::uint8_t { none, bounce, landing };

Touchdown touchdown_of(Runner& runner, const Hero& before, const Moment& after);

/// The moving platform that the hero stands on or clings to.
std::optional<std::uint32_t> carrier_of(const Runner& runner, const Moment& moment);

bool is_in_still_hazard(const Stage& stage, const Body& body);

/// True if there is a safe walk to there, with everything where it is at `tick`.
bool can_walk(const Stage& stage, Body body, Position to, int tick = 0,
              const DeviceStates& devices = {});

/// True if both cling to one wall, ride one platform, are close together on a ladder or in water,
/// or have a safe walk between them.
bool share_footing(const Runner& runner, const Moment& a, const Moment& b);

/// True within a few steps of a moving or timed killzone, or of the end of a moving platform.
bool is_by_moving_edge(const Runner& runner, const Moment& moment);

} // namespace ghostline
