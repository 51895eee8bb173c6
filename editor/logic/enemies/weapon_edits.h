// Changes to the tree of a weapon. Its parts are nodes and, under an emitter, child emitters.
#pragma once

#include "model/weapon.h"

namespace ghostline {

/// The index of each child on the way down from the root.
using PartPath = std::vector<std::size_t>;

/// Well within what a project's files may nest.
constexpr std::size_t deepest_part = 12;

struct Part {
    /// Null for a child emitter.
    WeaponNode* node = nullptr;
    /// Null for a group, or a node that names a weapon.
    Emitter* emitter = nullptr;

    explicit operator bool() const { return node != nullptr || emitter != nullptr; }
    std::size_t children() const;
};

/// Empty if the weapon has no such part.
Part part_at(Weapon& weapon, const PartPath& path);

/// Every part, each before its children.
std::vector<PartPath> parts_of(Weapon weapon);

bool can_grow(Weapon weapon);

// Each of these returns the path of the part that it made, or left in its place.

/// Inside the part if it is a group, and otherwise beside it.
PartPath add_node(Weapon& weapon, PartPath at, NodeKind kind);
PartPath add_child_emitter(Weapon& weapon, PartPath parent);
PartPath duplicate_part(Weapon& weapon, PartPath path);
/// The root is never removed.
PartPath remove_part(Weapon& weapon, PartPath path);
/// Among its siblings, by -1 or 1.
PartPath move_part(Weapon& weapon, PartPath path, int by);

/// An emitter or a weapon that becomes a group stays on as its first child. A group that becomes
/// an emitter takes its first one, and has its children back if it becomes a group again.
void change_kind(WeaponNode& node, NodeKind kind);

} // namespace ghostline
