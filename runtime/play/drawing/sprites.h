// Where each sprite is on a project's `hero` and `props` sheets. docs/format-art.md shows them.
#pragma once

#include "base/geometry.h"
#include "body/pose.h"
#include "model/entity.h"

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
    constexpr std::array frames{4, 6, 8, 2, 2, 2, 2, 2, 6, 8, 6, 6, 2, 4, 2, 4, 4};
    constexpr std::array ticks_per_frame{10, 5, 4, 6, 6, 5, 7, 3, 3, 2, 5, 4, 3, 3, 4, 7, 8};
    const auto row = static_cast<int>(pose);
    return {{0, row * hero_size, hero_size, hero_size}, frames[row], ticks_per_frame[row]};
}

/// The nearest pose that every sheet has, for one that ends above the pose's own row.
constexpr Pose stand_in(Pose pose) {
    constexpr std::array stand_ins{Pose::slide, Pose::walk, Pose::run,        Pose::fall,
                                   Pose::jump,  Pose::dash, Pose::wall_slide, Pose::fall};
    const int past_death = static_cast<int>(pose) - static_cast<int>(Pose::death);
    return past_death > 0 ? stand_ins[past_death - 1] : pose;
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

// A sheet may end above these.

constexpr Rect reactive_one_way_platform{0, 112, 24, 8};
constexpr Rect reactive_solid_platform{32, 112, 24, 24};

/// The higher jump comes first, and then the abilities in their order.
constexpr Rect upgrade(const Upgrade& pickup) {
    constexpr int in_a_row = 8;
    const int index = pickup.grants == Grant::ability ? 1 + static_cast<int>(pickup.ability) : 0;
    return {index % in_a_row * 16, 144 + index / in_a_row * 16, 16, 16};
}

} // namespace ghostline::sprites
