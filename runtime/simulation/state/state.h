// Everything that changes as an area is played. It is plain data: copy it to save a moment.
#pragma once

#include "arena/fight.h"
#include "hero/hero.h"

namespace ghostline {

struct World {
    /// For each trigger of the stage, the tick on which it was taken as a coin, or 0.
    std::vector<int> taken_at;
    /// The trigger by which the hero left.
    std::optional<std::uint32_t> exit;
    /// Where the player restarts.
    std::optional<Id> checkpoint;
    /// All that was picked up, in this area and before it, even if this moveset has no use for it.
    Upgrades upgrades;
    DeviceStates devices;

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
