// The slots that the Sprites page lists for a project, and what it says of each.
#pragma once

#include "model/project.h"

namespace ghostline {

struct SlotGroup {
    std::string name;
    std::vector<SlotKey> keys;
};

struct SlotList {
    /// What the project's areas show.
    std::vector<SlotGroup> used;
    std::vector<SlotGroup> others;
};

SlotList list_slots(const Project& project);

/// Such as "Wall slide", for beside the others of its group.
std::string short_slot_name(const Project& project, const SlotKey& key);
/// Such as "Hero: wall slide".
std::string slot_name(const Project& project, const SlotKey& key);

enum class SlotArt { built_in, own, borrowed, nothing };

SlotArt art_in(const Project& project, const SlotKey& key);

/// The size of what the slot's art stands for: a body, or else the built-in sprite.
Size usual_size(const Project& project, const SlotKey& key);

} // namespace ghostline
