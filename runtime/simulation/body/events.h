// What happened in a tick. The simulation only reports these; ghosts and effects consume them.
#pragma once

#include "body/device_states.h"
#include "geometry/fixed.h"
#include "model/event_kind.h"

#include <vector>

namespace ghostline {

struct Event {
    EventKind kind = EventKind::jump;
    Position at;
    /// -1 or 1: the way the hero was going, where that shows.
    int direction = 1;
    /// The coin, device or enemy.
    Id entity;
    /// The damage, a blast's radius, a beaten enemy's width, the PickupKind, or the wave's index.
    int amount = 0;
    /// What the device has become, if it is about one.
    std::optional<DeviceState> device;
};

using Events = std::vector<Event>;

} // namespace ghostline
