// An 8-bit colour with straight alpha, laid out as images store it.
#pragma once

#include <cstdint>

namespace ghostline {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    bool operator==(const Color&) const = default;

    /// This colour with its alpha scaled by `opacity`, from 0 to 1.
    constexpr Color faded(double opacity) const {
        const auto doubled = static_cast<int>(2 * alpha * opacity);
        return {red, green, blue, static_cast<std::uint8_t>((doubled + 1) / 2)};
    }
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), 255};
}

constexpr Color white = rgb(0xffffff);
constexpr Color black = rgb(0x000000);

} // namespace ghostline
