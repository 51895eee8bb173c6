// Everything that changes as an area is played. It is plain data: copy it to save a moment.
#pragma once

#include "arena/fight.h"
#include "hero/hero.h"

namespace ghostline {

/// What has been picked up in a run, in this area and before it.
struct Haul {
    /// Those that are gone.
    std::vector<Id> pickups;
    /// With those that this area's moveset has no use for.
    Upgrades upgrades;

    bool operator==(const Haul&) const = default;
};

struct World {
    /// For each trigger of the stage, the tick on which it was taken as a coin, or 0.
    std::vector<int> taken_at;
    /// The triggers last touched.
    std::optional<std::uint32_t> checkpoint;
    std::optional<std::uint32_t> exit;
    /// The hero has its own copy of the upgrades, so this changes nothing in how it moves.
    Haul haul;
    PathStarts starts;

    bool operator==(const World&) const = default;
};

struct State {
    int tick = 0;
    Hero hero;
    World world;
    Fight fight;

    bool operator==(const State&) const = default;
};

inline std::size_t count_coins(const World& world) {
    return world.taken_at.size() - std::ranges::count(world.taken_at, 0);
}

} // namespace ghostline
