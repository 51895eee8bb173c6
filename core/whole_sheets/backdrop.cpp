#include "whole_sheets/backdrop.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>

namespace ghostline::sheets {
namespace {

bool is_flat_tile(const TileLook& look) {
    return std::ranges::count(look.pixels, look.pixels[0]) == std::ssize(look.pixels);
}

/// Magenta and its like, which are chosen because no art uses them.
bool is_key_color(Color color) {
    return color == rgb(0xff00ff) || color == rgb(0x00ffff) || color == rgb(0x00ff00);
}

/// How many tiles each solid colour lies round, or on a sheet with transparency, fills.
std::map<std::uint32_t, double> tiles_by_color(std::span<const TileLook> looks, bool is_opaque) {
    std::map<std::uint32_t, double> tiles_with;
    const auto count = [&](Color color, double tiles) {
        if (is_solid_color(color)) {
            tiles_with[color.red << 16 | color.green << 8 | color.blue] += tiles;
        }
    };
    for (const TileLook& look : looks) {
        if (is_opaque) {
            for (const HalfLook& half : look.halves) {
                count(half.border[0], 1.0 / look.halves.size());
            }
        } else if (is_flat_tile(look)) {
            count(look.pixels[0], 1);
        }
    }
    return tiles_with;
}

} // namespace

std::optional<Color> backdrop_of(std::span<const TileLook> looks) {
    constexpr double least_share_round = 0.375;
    constexpr double least_share_filled = 0.25;
    constexpr double least_share_if_hinted = 0.15;
    constexpr double outnumbers = 4; // Where many tiles are transparent, a plain colour is a fill.
    const bool is_opaque =
        std::ranges::all_of(looks, [](const TileLook& look) { return look.opacity == 1; });
    const auto tiles_with = tiles_by_color(looks, is_opaque);
    if (tiles_with.empty()) {
        return std::nullopt;
    }
    const auto commonest =
        std::ranges::max_element(tiles_with, {}, [](const auto& each) { return each.second; });
    const Color color = rgb(commonest->first);
    // Sheets are filled from the top left, so the last cell is often spare.
    const bool fills_last_cell = is_flat_tile(looks.back()) && looks.back().pixels[0] == color;
    const double least_share = is_key_color(color) || fills_last_cell ? least_share_if_hinted
                               : is_opaque                            ? least_share_round
                                                                      : least_share_filled;
    const auto empty = std::ranges::count(looks, 0.0, &TileLook::opacity);
    const bool is_common =
        commonest->second > std::max(outnumbers * empty, least_share * looks.size());
    return is_common ? std::optional(color) : std::nullopt;
}

} // namespace ghostline::sheets
