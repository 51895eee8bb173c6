// What a hero is seen to be doing. Each moveset says which pose it is in.
#pragma once

#include <cstdint>

namespace ghostline {

/// In the order of the rows of the hero's sheet.
enum class Pose : std::uint8_t {
    idle,
    walk,
    run,
    jump,
    fall,
    slide,
    wall_slide,
    dash,
    death,
    roll,
    charge,
    charged,
    slam,
    spin,
    leap,
    climb,
    swim,
};

struct Appearance {
    Pose pose = Pose::idle;
    std::int8_t facing = 1;
    /// Carrying the speed of a slide-jump or the like.
    bool boosted = false;

    bool operator==(const Appearance&) const = default;
};

} // namespace ghostline
