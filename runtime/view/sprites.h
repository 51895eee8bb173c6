// Where each sprite is on the hero's and the props' sheets. docs/file-format.md has the same map.
#pragma once

#include "base/geometry.h"
#include "sim/pose.h"

#include <array>

namespace ghostline::sprites {

/// Frames of one size, side by side.
struct Animation {
    Rect first;
    int frames = 1;
    int ticks_per_frame = 1;

    constexpr int ticks() const { return frames * ticks_per_frame; }
    constexpr Rect frame(int index) const { return first.moved({index * first.width, 0}); }
    constexpr Rect looped(int tick) const { return frame(tick / ticks_per_frame % frames); }
    constexpr Rect once(int tick) const {
        return frame(std::min(tick / ticks_per_frame, frames - 1));
    }
};

constexpr int hero_size = 32;

constexpr Animation hero(Pose pose) {
    constexpr std::array frames{4, 6, 8, 2, 2, 2, 2, 2, 6};
    constexpr std::array ticks_per_frame{10, 5, 4, 6, 6, 5, 7, 3, 3};
    const auto row = static_cast<int>(pose);
    return {{0, row * hero_size, hero_size, hero_size}, frames[row], ticks_per_frame[row]};
}

constexpr Animation coin{{0, 0, 16, 16}, 6, 6};
constexpr Rect spikes{96, 0, 16, 8};
constexpr Animation laser{{0, 16, 16, 8}, 4, 4};
constexpr Rect laser_emitter{64, 16, 8, 8};
/// Both are cut into slices of this many pixels, of which the middle ones repeat.
constexpr int slice = 8;
constexpr Rect one_way_platform{0, 32, 24, 8};
constexpr Rect solid_platform{32, 32, 24, 24};
constexpr Rect checkpoint_off{0, 64, 16, 32};
constexpr Animation checkpoint_on{{16, 64, 16, 32}, 3, 7};
constexpr Rect exit_open{64, 64, 32, 32};
constexpr Rect exit_closed{96, 64, 32, 32};
constexpr Animation dust{{0, 96, 8, 8}, 5, 4};
constexpr Animation sparkle{{48, 96, 8, 8}, 4, 5};

} // namespace ghostline::sprites
