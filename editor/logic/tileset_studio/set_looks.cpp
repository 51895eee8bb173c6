#include "tileset_studio/set_looks.h"

#include "base/text.h"
#include "document/lists.h"
#include "sheets/blob.h"
#include "sheets/pieces.h"
#include "tiling/skin.h"

#include <numbers>

namespace ghostline {
namespace {

Color average_over(const Image& image, const std::vector<Rect>& parts) {
    std::array<std::int64_t, 3> sums{};
    std::int64_t weight = 1;
    for (const Rect part : parts) {
        for_each_point(part.clipped(image.bounds()), [&](Point at) {
            const Color color = image.at(at);
            sums = {sums[0] + color.red * color.alpha, sums[1] + color.green * color.alpha,
                    sums[2] + color.blue * color.alpha};
            weight += color.alpha;
        });
    }
    const auto channel = [&](int index) { return static_cast<std::uint8_t>(sums[index] / weight); };
    return {channel(0), channel(1), channel(2), 255};
}

std::string_view word_for(Color color) {
    const auto [least, most] = std::minmax({color.red, color.green, color.blue});
    if (5 * (most - least) < most || most < 48) {
        return most < 72 ? "Dark" : most < 200 ? "Grey" : "White";
    }
    // Each hue goes up to that many degrees from red.
    constexpr std::array<std::pair<int, std::string_view>, 9> hues{{{-150, "Teal"},
                                                                    {-100, "Blue"},
                                                                    {-65, "Purple"},
                                                                    {-15, "Pink"},
                                                                    {12, "Red"},
                                                                    {42, "Orange"},
                                                                    {62, "Yellow"},
                                                                    {155, "Green"},
                                                                    {181, "Teal"}}};
    const double degrees = std::atan2(std::numbers::sqrt3 * (color.green - color.blue),
                                      2 * color.red - color.green - color.blue) *
                           180 / std::numbers::pi;
    const std::string_view hue =
        std::ranges::find_if(hues, [&](const auto& each) { return degrees < each.first; })->second;
    const bool is_dull = most < 170 || 2 * least > most;
    return hue == "Orange" && is_dull ? "Brown" : hue;
}

} // namespace

Color average_color(const Image& image, const Tileset& tileset, const Autotile& set) {
    std::vector<Rect> parts;
    std::ranges::transform(set.tiles, std::back_inserter(parts),
                           [&](const AutotileTile& tile) { return tileset.source(tile.tile); });
    return average_over(image, parts.empty() ? std::vector{image.bounds()} : parts);
}

std::string name_by_look(const Image& image, const Tileset& tileset, const Autotile& set) {
    std::vector<Rect> tops;
    for (const AutotileTile& tile : set.tiles) {
        if ((sheets::blob_mask_of(set.kind, tile.mask) & blob::north) == 0) {
            tops.push_back(tileset.source(tile.tile));
            // Without the outline, which is much the same on everything.
            tops.back().y += tops.back().height / 8;
            tops.back().height = std::max(1, tops.back().height / 4);
        }
    }
    const bool has_tops = !tops.empty() && set.kind != AutotileKind::dual_grid;
    return std::string(word_for(has_tops ? average_over(image, tops)
                                         : average_color(image, tileset, set))) +
           (set.kind == AutotileKind::strip ? " ledge" : " ground");
}

std::string unused_set_name(const Tileset& tileset, std::string_view wanted) {
    return unused_name(
        wanted, [&](const std::string& name) { return find_autotile(tileset, name) != nullptr; });
}

std::string name_for_new_set(const Image& image, const Tileset& tileset, const Autotile& set) {
    const std::string usual = set.kind == AutotileKind::strip ? "one_way" : "solid";
    const bool is_free = find_autotile(tileset, usual) == nullptr;
    return unused_set_name(tileset, is_free ? usual : lowercase(name_by_look(image, tileset, set)));
}

} // namespace ghostline
