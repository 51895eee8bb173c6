// A path as an AnimationPlayer, which moves its parent by the path's offsets.
#pragma once

#include "godot/document.h"
#include "model/path.h"

namespace ghostline::godot {

/// Where the offsets of the node that moves are measured from.
enum class MotionOrigin { parent, own_place };

/// For a path that moves.
Node motion_node(Document& scene, const Path& path, MotionOrigin origin);

} // namespace ghostline::godot
