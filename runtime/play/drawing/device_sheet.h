// The built-in sheet that every project's devices are drawn from, and where each sprite is.
#pragma once

#include "drawing/sprite_painter.h"

namespace ghostline {

const Picture& device_sheet();

inline SpritePainter device_sprites(DrawList& list, Color tint = white) {
    return {list, device_sheet(), tint};
}

/// Each also has a shape of its own, for players who cannot tell the colours apart.
constexpr Color color_of(KeyColor color) {
    return std::array{rgb(0xffc844), rgb(0xee2b5b), rgb(0x56b4e9), rgb(0x5fd98a)}[index_of(color)];
}

namespace sprites {

/// These throw upwards.
constexpr Rect resting_spring{0, 0, 16, 16};
constexpr Animation throwing_spring{{16, 0, 16, 16}, 4, 4};
constexpr Animation refill{{80, 0, 16, 16}, 4, 6};
constexpr Rect spent_refill{144, 0, 16, 16};
constexpr Rect touch_switch(bool is_on) {
    return {is_on ? 176 : 160, 0, 16, 16};
}
constexpr Rect touch_block{192, 0, 16, 16};
constexpr Rect timed_badge{208, 0, 8, 8};
constexpr Rect toggle_badge{216, 0, 8, 8};
constexpr Animation key(KeyColor color) {
    return {{64 * static_cast<int>(color), 16, 16, 16}, 4, 6};
}
constexpr Rect lock_wall(KeyColor color) {
    return {24 * static_cast<int>(color), 32, 24, 24};
}
constexpr Rect keyhole(KeyColor color) {
    return {96 + 16 * static_cast<int>(color), 32, 16, 16};
}
/// A signal takes the first set away, and brings the second.
constexpr Rect swap_block(bool is_second, bool is_there) {
    return {(is_there ? 160 : 208) + (is_second ? 24 : 0), 32, 24, 24};
}
/// White, to be tinted.
constexpr Animation teleporter_field{{0, 56, 16, 16}, 4, 5};
constexpr Rect teleporter_end{64, 56, 16, 5};
/// Both blow to the right.
constexpr Rect gust{80, 56, 16, 3};
constexpr Rect wind_arrow{96, 56, 16, 16};
/// For `drop_through` and the abilities after it.
constexpr Rect terrain_upgrade(Ability ability) {
    return {112 + 16 * (static_cast<int>(ability) - static_cast<int>(Ability::drop_through)), 56,
            16, 16};
}

} // namespace sprites
} // namespace ghostline
