// What devices do when they are set off. Each effect is a struct of plain numbers and a function.
#pragma once

#include "state/state.h"

namespace ghostline {

struct Device;

/// What an effect can know and change.
struct DeviceTick {
    State& state;
    const Playfield& field;
    const Arena& arena;
    /// All of the stage's, in order of id.
    const std::vector<Device>& devices;
    /// The abilities that a hero of this stage can have.
    Abilities usable;
    Events* events;

    Obstacles obstacles_at(Position feet) const {
        return {field, feet, state.tick, state.world.devices};
    }
};

struct SendSignal {
    Signal signal = -1;
    SwitchMode mode = SwitchMode::once;
    /// Of a timed one.
    int ticks = 0;
    bool operator==(const SendSignal&) const = default;
};

struct GrantUpgrade {
    Abilities abilities;
    int jump_height = 0;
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

struct Launch {
    Velocity velocity;
    /// For how long it goes straight on. With none, it goes up and gravity ends it.
    int ticks = 0;
    /// How far it throws, in pixels.
    int distance = 0;
    bool operator==(const Launch&) const = default;
};

struct RestoreMoves {
    bool operator==(const RestoreMoves&) const = default;
};

struct GiveKey {
    KeyColor color = KeyColor::gold;
    bool operator==(const GiveKey&) const = default;
};

struct Unlock {
    /// Its KeyColor.
    int color = 0;
    /// The same for all the parts of one lock.
    int lock = 0;
    bool operator==(const Unlock&) const = default;
};

struct Teleport {
    /// The device whose place the hero goes to.
    Id partner;
    bool operator==(const Teleport&) const = default;
};

/// A gate has none: all that it does is open.
using Effect = std::variant<std::monostate, SendSignal, GrantUpgrade, GivePickup, MoveRespawn,
                            Launch, RestoreMoves, GiveKey, Unlock, Teleport>;

/// False, with nothing changed, if it has nothing to do, as with a lock and no key.
bool apply_effect(const Device& device, const DeviceTick& tick);

/// When the signal of a switch that is tripped now goes off, for a thing that is on or not.
int end_of_signal(SendSignal effect, bool is_on, int tick);

} // namespace ghostline
