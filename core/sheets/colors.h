// Comparing colours as they look: whatever a transparent pixel holds, nobody sees it.
#pragma once

#include "base/color.h"

#include <algorithm>
#include <cstdlib>

namespace ghostline::sheets {

constexpr Color premultiplied(Color color) {
    const auto scaled = [&](int channel) {
        return static_cast<std::uint8_t>(channel * color.alpha / 255);
    };
    return {scaled(color.red), scaled(color.green), scaled(color.blue), color.alpha};
}

/// The largest difference in any channel of two premultiplied colours, from 0 to 255.
inline int contrast(Color a, Color b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green),
                     std::abs(a.blue - b.blue), std::abs(a.alpha - b.alpha)});
}

/// True if one is solid and the other clear.
inline bool is_outline_step(Color a, Color b) {
    return std::abs(a.alpha - b.alpha) > 127;
}

} // namespace ghostline::sheets
