// What a level's AnimationPlayers move, as paths of ours.
#pragma once

#include "model/path.h"
#include "tscn/scene_tree.h"

#include <set>

namespace ghostline::tscn {

struct Motions {
    /// By the node that moves, with all that is below it. Keys are offsets from where the scene has
    /// it.
    std::map<const Node*, Path> paths;
    /// Those that an animation turns, switches or moves in a way that no path can hold.
    std::set<const Node*> changed;
};

/// From animations that play by themselves, or that a script names: tracks of a position, and of
/// the progress along a Path2D.
Motions find_motions(GameFolder& game, const Node& root);

/// That of the node, or of the nearest above it. Null if it stays still.
const Path* motion_of(const Motions& motions, const Node& node);

} // namespace ghostline::tscn
