// Draws a draw list on the CPU, for PNG export and tests.
#pragma once

#include "image/draw_list.h"

namespace ghostline {

/// a * b / 255, rounded.
constexpr std::uint8_t multiply(int a, int b) {
    const int product = a * b + 128;
    return static_cast<std::uint8_t>((product + (product >> 8)) >> 8);
}

constexpr Color tinted(Color color, Color tint) {
    return {multiply(color.red, tint.red), multiply(color.green, tint.green),
            multiply(color.blue, tint.blue), multiply(color.alpha, tint.alpha)};
}

/// In a stretched picture, the source step under the centre of target step `step`.
constexpr int source_step(int step, int target_length, int source_length, bool mirrored = false) {
    const auto at =
        static_cast<int>((2 * std::int64_t{step} + 1) * source_length / target_length / 2);
    return mirrored ? source_length - 1 - at : at;
}

/// `source` over `backdrop`, both with straight alpha.
Color blend(Color backdrop, Color source);

/// The list on a clear background, at the size of its view.
Image composite(const DrawList& list);

} // namespace ghostline
