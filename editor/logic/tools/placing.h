// Putting a new entity down.
#pragma once

#include "tools/gesture.h"

#include <memory>

namespace ghostline {

/// The entity that a click would place, still without an id. Snapped, it stands on the bottom of
/// the cell under the pointer, and spikes turn to stand on the nearest terrain.
Entity placement(const Area& area, const EntityKind& kind, Vec2 at, bool snaps);

/// A drag stretches a killzone or a platform. Placing a spawn moves the one that is there.
std::unique_ptr<Gesture> place_gesture(const EntityKind& kind, bool snaps);

} // namespace ghostline
