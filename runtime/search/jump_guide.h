// The jump guide: how far each kind of jump goes from one place, against the real terrain.
#pragma once

#include "replay/trace.h"

namespace ghostline {

enum class GuideJump : std::uint8_t {
    jump,
    /// With a dash at the top.
    dash_jump,
    dash_slide_jump,
    /// Slides on to the next ledge, and jumps just past it.
    perfect_jump,
    double_jump,
    /// A jump on the last tick of a roll.
    roll_jump,
    /// The same, with the roll at the top of a jump.
    air_roll_jump,
    small_jump,
    running_jump,
    /// The two-button dash jump.
    long_jump,
    /// With an air spin at the top.
    spin_jump,
    bounce,
};

constexpr auto names_of(GuideJump) {
    return names("Jump", "Dash jump", "Dash-slide-jump", "Perfect dash-slide-jump", "Double jump",
                 "Roll jump", "Jump, roll and jump", "Small jump", "Running jump", "Dash jump",
                 "Jump and spin", "Slam bounce");
}

struct GuideArc {
    GuideJump jump = GuideJump::jump;
    /// From a running start to the landing.
    Trace trace;
};

/// From a running start to the landing, whether or not the jump comes off.
Trace perform_jump(const Stage& stage, Point feet, int direction, GuideJump jump, int most_ticks);

/// The jumps that the stage's abilities allow and that can be made from `feet`, going left for a
/// `direction` of -1 and right for 1. Quick enough for every frame.
std::vector<GuideArc> jump_guide(const Stage& stage, Point feet, int direction);

/// Where to stand for a pointer: on the floor under it, or on top of the ground that it is just
/// inside. With no floor near, it is the pointer itself.
Point floor_near(const Stage& stage, Point pointer);

} // namespace ghostline
