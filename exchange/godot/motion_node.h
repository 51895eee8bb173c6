// A path as an AnimationPlayer, which moves its parent by the path's offsets.
#pragma once

#include "godot/document.h"
#include "model/path.h"

namespace ghostline::godot {

/// For a path that moves.
Node motion_node(Document& scene, const Path& path);

} // namespace ghostline::godot
