// Draws a draw list on the CPU, for PNG export and tests.
#pragma once

#include "image/draw_list.h"

namespace ghostline {

/// a * b / 255, rounded.
constexpr std::uint8_t multiply(int a, int b) {
    const int product = a * b + 128;
    return static_cast<std::uint8_t>((product + (product >> 8)) >> 8);
}

/// `source` over `backdrop`, both with straight alpha.
Color blend(Color backdrop, Color source);

/// The list on a clear background, at the size of its view.
Image composite(const DrawList& list);

} // namespace ghostline
