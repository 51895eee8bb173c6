// The jump guide: how far each kind of jump goes from one place, against the real terrain.
#pragma once

#include "replay/trace.h"

namespace ghostline {

struct GuideArc {
    std::string_view name;
    /// From a running start to the landing.
    Trace trace;
};

/// The lowest and the highest plain jump to the right, from a running start to the landing.
std::array<Trace, 2> perform_plain_jumps(const Stage& stage, Point feet, int most_ticks);

/// The jumps that the stage's abilities allow and that can be made from `feet`, going left for a
/// `direction` of -1 and right for 1. Quick enough for every frame.
std::vector<GuideArc> jump_guide(const Stage& stage, Point feet, int direction);

/// Where to stand for a pointer: on the floor under it, or on top of the ground that it is just
/// inside. With no floor near, it is the pointer itself.
Point floor_near(const Stage& stage, Point pointer);

} // namespace ghostline
