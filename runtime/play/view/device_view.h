// Draws gates and locks. `open_for` is the ticks since the lock opened, if it has.
#pragma once

#include "image/draw_list.h"
#include "model/lock.h"

#include <optional>

namespace ghostline {

inline bool is_shut(const Lock& lock, std::optional<int> open_for) {
    return lock.until != Until::not_locked && !open_for;
}

/// Bars along the box's length, which draw back into its ends.
void draw_gate(DrawList& list, const RectF& box, const Lock& lock, std::optional<int> open_for,
               Color tint);

/// A padlock for a signal, and a skull for a fight.
void draw_padlock(DrawList& list, Vec2 middle, const Lock& lock, Color tint);

/// How things that wait to be picked up rise and fall.
Vec2 bob_at(int tick);

} // namespace ghostline
