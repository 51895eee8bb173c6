#include "whole_sheets/sheet_tiles.h"

#include "sheets/colors.h"

#include <algorithm>
#include <map>

namespace ghostline::sheets {
namespace {

bool is_solid_color(Color color) {
    return color.alpha > 127;
}

bool has_color_near(std::span<const Color> palette, Color color, int tolerance) {
    return std::ranges::any_of(palette,
                               [&](Color each) { return contrast(each, color) <= tolerance; });
}

/// A sheet with no transparency has a plain colour in its place, which lies round most tiles.
std::optional<Color> backdrop_of(const std::vector<TileLook>& looks) {
    if (std::ranges::any_of(looks, [](const TileLook& look) { return look.opacity < 1; })) {
        return std::nullopt;
    }
    std::map<std::array<int, 3>, int> counts;
    for (const TileLook& look : looks) {
        for (const HalfLook& half : look.halves) {
            ++counts[{half.border[0].red, half.border[0].green, half.border[0].blue}];
        }
    }
    constexpr int halves_of_a_backdrop = 3; // Of the eight that a tile has, on average.
    for (const auto& [channels, count] : counts) {
        if (count > halves_of_a_backdrop * std::ssize(looks)) {
            return rgb(channels[0] << 16 | channels[1] << 8 | channels[2]);
        }
    }
    return std::nullopt;
}

/// The pixel that is `depth` behind a side, and `along` it from the top or the left.
Color behind_side(const TileLook& look, const TileSide& side, int along, int depth) {
    const int across = side.outwards.x + side.outwards.y > 0 ? look_size - 1 - depth : depth;
    return look.at(side.outwards.x == 0 ? Point{along, across} : Point{across, along});
}

} // namespace

SheetTiles::SheetTiles(const Image& image, const Geometry& geometry, Rect cells) : cells_(cells) {
    looks_.reserve(static_cast<std::size_t>(cells.width) * cells.height);
    for_each_point(cells,
                   [&](Point cell) { looks_.push_back(look_of(image, geometry.source(cell))); });
    backdrop_ = backdrop_of(looks_);
    ink_.reserve(looks_.size());
    for (const TileLook& look : looks_) {
        const auto count =
            std::ranges::count_if(look.pixels, [&](Color color) { return is_ink(color); });
        ink_.push_back(static_cast<double>(count) / look.pixels.size());
    }
}

std::size_t SheetTiles::index_of(Point cell) const {
    return (cell.y - cells_.y) * cells_.width + cell.x - cells_.x;
}

const TileLook& SheetTiles::at(Point cell) const {
    return cells_.contains(cell) ? looks_[index_of(cell)] : blank_;
}

double SheetTiles::ink(Point cell) const {
    return cells_.contains(cell) ? ink_[index_of(cell)] : 0;
}

bool SheetTiles::is_ink(Color color) const {
    return is_solid_color(color) && color != backdrop_;
}

bool SheetTiles::runs_on(Point cell, const TileSide& side) const {
    // Two outlines that touch have the same colour too, but not the colour of the art behind them.
    constexpr int past_an_outline = 3;
    constexpr double similar = 0.5;
    const TileLook& look = at(cell);
    const TileLook& next = at(cell + side.outwards);
    int count = 0;
    for (int along = 0; along < look_size; ++along) {
        const Color border = behind_side(look, side, along, 0);
        const Color across = behind_side(next, side, along, look_size - 1);
        const Color inside = behind_side(look, side, along, past_an_outline);
        const bool continues = is_ink(border) && is_ink(across) &&
                               color_distance(border, across) < similar / 2 &&
                               color_distance(border, inside) < similar;
        count += continues ? 1 : 0;
    }
    return 3 * count > look_size;
}

std::vector<MaskedLook> SheetTiles::looks_of(std::span<const AutotileTile> tiles) const {
    std::vector<MaskedLook> looks;
    looks.reserve(tiles.size());
    for (const AutotileTile& tile : tiles) {
        looks.push_back({&at(tile.tile), tile.mask});
    }
    return looks;
}

double solid_share(const TileLook& look, const TileSide& side) {
    double count = 0;
    for (const Half half : side.halves) {
        count += std::ranges::count_if(look.at(half).border, is_solid_color);
    }
    return count / look_size;
}

double foreign_share(const TileLook& look, Rect part, std::span<const Color> palette) {
    constexpr int same_paint = 16;
    double foreign = 0;
    double solid = 0;
    for_each_point(part, [&](Point pixel) {
        if (is_solid_color(look.at(pixel))) {
            solid += 1;
            foreign += has_color_near(palette, look.at(pixel), same_paint) ? 0 : 1;
        }
    });
    return foreign / std::max(1.0, solid);
}

void add_colors(std::vector<Color>& palette, const TileLook& look, Rect part) {
    constexpr int same_shade = 6;
    for_each_point(part, [&](Point pixel) {
        const Color color = look.at(pixel);
        if (is_solid_color(color) && !has_color_near(palette, color, same_shade)) {
            palette.push_back(color);
        }
    });
}

Rect bounds_of(std::span<const AutotileTile> tiles) {
    Rect bounds = rect_at(tiles.front().tile, {1, 1});
    for (const AutotileTile& tile : tiles) {
        bounds = bounds.joined(rect_at(tile.tile, {1, 1}));
    }
    return bounds;
}

} // namespace ghostline::sheets
