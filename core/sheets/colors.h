// Comparing colours as they look: whatever a transparent pixel holds, nobody sees it.
#pragma once

#include "image/image.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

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

/// True if one of the colours has less than that contrast with it.
inline bool is_among(Color color, const std::vector<Color>& colors, int visible) {
    return std::ranges::any_of(colors,
                               [&](Color other) { return contrast(color, other) < visible; });
}

/// Premultiplied, and without those that look the same as another.
inline std::vector<Color> colors_in(const Image& image, Rect part) {
    constexpr int unseen = 6;
    constexpr std::size_t most_colors = 256;
    std::vector<Color> colors;
    for_each_point(part, [&](Point pixel) {
        const Color color = premultiplied(image.at(pixel));
        if (colors.size() < most_colors && !is_among(color, colors, unseen)) {
            colors.push_back(color);
        }
    });
    return colors;
}

} // namespace ghostline::sheets
