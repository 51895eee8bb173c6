// What the parts of the reader of Godot's levels share.
#pragma once

#include "import/art_store.h"
#include "tscn/scene_tree.h"

namespace ghostline::tscn {

/// Sets of Godot's collision layers.
struct Senses {
    /// Those that the player's body collides with.
    std::uint32_t solid = 1;
    /// Those that its areas look for, such as a hurtbox's.
    std::uint32_t noticed = 0;
    /// Those that it, or one of its areas, is on.
    std::uint32_t presence = 1;
};

/// A `collision_layer` or a `collision_mask`, which is 1 unless it is given.
inline std::uint32_t layers_in(const Value& value) {
    return static_cast<std::uint32_t>(std::clamp(value.number(1), 0.0, 4294967295.0));
}

/// For all the levels of one import.
struct GameContext {
    GameFolder& folder;
    Draft& draft;
    ArtStore art{draft};
    Senses senses;
    std::map<std::string, Id> entity_types;
    /// By the image and the part of it.
    std::map<std::string, Id> pictures;
};

} // namespace ghostline::tscn
