// Putting a new entity down.
#pragma once

#include "tools/gesture.h"

#include <memory>

namespace ghostline {

/// A drag stretches a killzone, a platform, a wall or a wind. Placing a spawn moves the one that is
/// there.
std::unique_ptr<Gesture> place_gesture(const EntityKind& kind, bool snaps);

/// After one was placed. Coins, hazards and the like come in numbers, and teleporters in pairs. The
/// rest are placed once and then adjusted.
bool stays_in_hand(const Workspace& workspace, const EntityKind& kind);

} // namespace ghostline
