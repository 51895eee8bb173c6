// What a Godot level does that an import cannot carry over, and that its verdicts therefore rest
// on.
#pragma once

#include "tscn/bodies.h"

namespace ghostline::tscn {

std::vector<Doubt> doubts_about(GameContext& game, const Level& level);

} // namespace ghostline::tscn
