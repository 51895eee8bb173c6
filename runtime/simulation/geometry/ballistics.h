// Jumps worked out for whole ticks. The tick of a launch moves at the full speed, and each later
// one loses gravity first, so a jump goes half a tick's travel higher than the textbook says.
#pragma once

#include "geometry/fixed.h"

namespace ghostline {

constexpr Length rise_from(Speed speed, Speed gravity) {
    return (Length{speed} * speed / std::max(gravity, 1) + speed) / 2;
}

/// The least speed that rises by `height`.
constexpr Speed launch_speed(Length height, Speed gravity) {
    Speed too_slow = 0;
    for (Speed bit = 1 << 29; bit > 0; bit /= 2) {
        too_slow += rise_from(too_slow + bit, gravity) < height ? bit : 0;
    }
    return too_slow + 1;
}

/// The gravity under which `speed` rises by `height`.
constexpr Speed gravity_to_reach(Length height, Speed speed) {
    return static_cast<Speed>(std::max<Length>(
        1, Length{speed} * speed / std::max<Length>(2 * height - speed, speed + 1)));
}

/// The speed that rises `pixels` further than `speed` does.
constexpr Speed raised(Speed speed, Speed gravity, int pixels) {
    return pixels == 0 ? speed
                       : launch_speed(rise_from(speed, gravity) + to_length(pixels), gravity);
}

} // namespace ghostline
