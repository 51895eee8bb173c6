// What each slot is: how its art is laid down, what it looks like as built in, and whose art it
// borrows while it has none.
#pragma once

#include "model/clip_frames.h"

#include <span>

namespace ghostline {

enum class Placing {
    /// The pivot is on the thing's feet.
    stands,
    centred,
    /// Centred, and turned to where the thing goes or aims.
    points,
    /// The rest fill a box. Art that covers it stands on its bottom.
    covers,
    /// One row, along the top of the box or through its middle.
    tops,
    crosses,
    writes,
};

constexpr bool fills_a_box(Placing placing) {
    return placing == Placing::covers || placing == Placing::tops || placing == Placing::crosses;
}

Placing placing_of(Slot slot);

/// The point of a box that a pivot lies on.
Vec2 anchor_of(Placing placing, const RectF& box);

/// How a new clip fills its box.
ClipFit usual_fit(Slot slot);

/// With no picture where the built-in look is plain colour or text.
ClipFrame built_in_frame(const Project& project, const SlotKey& key, int tick = 0);

/// Whose clips it shows while it has none, the nearest first.
std::span<const Slot> stand_ins_for(Slot slot);

/// For a trimming, such as a laser's emitter: the slot whose built-in art it belongs to. It is left
/// out once that has been replaced.
std::optional<Slot> trimmed_slot(Slot slot);

/// The enemy that a key is of. May be null.
const EnemyType* enemy_of(const Project& project, const SlotKey& key);

/// The slots that an entity is drawn from, the main one first.
std::vector<SlotKey> slots_of(const Project& project, const Entity& entity);

} // namespace ghostline
