// What devices do when they are set off. Each effect is a struct of plain numbers and a function.
#pragma once

#include "state/state.h"

namespace ghostline {

/// What an effect can know and change.
struct DeviceTick {
    State& state;
    const Arena& arena;
    /// The abilities that a hero of this stage can have.
    Abilities usable;
    Events* events;
};

struct SendSignal {
    Signal signal = -1;
    bool operator==(const SendSignal&) const = default;
};

struct GrantUpgrade {
    Upgrades upgrades;
    bool operator==(const GrantUpgrade&) const = default;
};

struct GivePickup {
    PickupKind kind = PickupKind::health;
    bool operator==(const GivePickup&) const = default;
};

struct MoveRespawn {
    Id checkpoint;
    bool operator==(const MoveRespawn&) const = default;
};

/// A gate has none: all that it does is open.
using Effect = std::variant<std::monostate, SendSignal, GrantUpgrade, GivePickup, MoveRespawn>;

void apply_effect(const Effect& effect, const DeviceTick& tick);

} // namespace ghostline
