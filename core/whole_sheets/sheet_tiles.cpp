#include "whole_sheets/sheet_tiles.h"

#include "sheets/blob.h"
#include "sheets/colors.h"
#include "whole_sheets/backdrop.h"
#include "whole_sheets/shapes.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace ghostline::sheets {
namespace {

bool has_color_near(std::span<const Color> palette, Color color, int tolerance) {
    return std::ranges::any_of(palette,
                               [&](Color each) { return contrast(each, color) <= tolerance; });
}

bool are_alike(Color a, Color b) {
    return color_distance(a, b) < 0.2;
}

bool differ(Color a, Color b) {
    return color_distance(a, b) > 0.5;
}

/// Whether a thin line of one colour runs along most of a side.
bool is_ruled(const TileLook& look, const TileSide& side) {
    constexpr int past_a_line = 3;
    const Color line = behind_side(look, side, look_size / 2, 0);
    int count = 0;
    for (int along = 0; along < look_size; ++along) {
        const bool is_on_line = are_alike(line, behind_side(look, side, along, 0));
        count +=
            is_on_line && !are_alike(line, behind_side(look, side, along, past_a_line)) ? 1 : 0;
    }
    return 4 * count >= 3 * look_size;
}

} // namespace

SheetTiles::SheetTiles(const Image& image, const Geometry& geometry, Rect cells)
    : measured_(cells), cells_(cells) {
    looks_.reserve(static_cast<std::size_t>(cells.width) * cells.height);
    for_each_point(cells,
                   [&](Point cell) { looks_.push_back(look_of(image, geometry.source(cell))); });
    backdrop_ = backdrop_of(looks_);
    summaries_.reserve(looks_.size());
    for (const TileLook& look : looks_) {
        summaries_.push_back(summary_of(look));
    }
}

SheetTiles::Summary SheetTiles::summary_of(const TileLook& look) const {
    constexpr double least_solid_side = 0.1;
    constexpr double loosest_repeat = 0.85; // Mortar may lie along one side only.
    const double ink = std::ranges::count_if(look.pixels, [&](Color each) { return is_ink(each); });
    Summary summary{.ink = ink / look.pixels.size(),
                    .repeats_across = join_distance(look, east_side, look) < loosest_repeat,
                    .repeats_down = join_distance(look, south_side, look) < loosest_repeat};
    for (const TileSide& side : all_sides) {
        summary.solid_sides |= solid_share(look, side) > least_solid_side ? side.bit : 0;
        for (int along = 0; along < look_size; ++along) {
            summary.inked_sides |= is_ink(behind_side(look, side, along, 0)) ? side.bit : 0;
        }
    }
    return summary;
}

std::size_t SheetTiles::index_of(Point cell) const {
    return (cell.y - measured_.y) * measured_.width + cell.x - measured_.x;
}

const TileLook& SheetTiles::at(Point cell) const {
    return cells_.contains(cell) ? looks_[index_of(cell)] : blank_;
}

double SheetTiles::ink(Point cell) const {
    return cells_.contains(cell) ? summaries_[index_of(cell)].ink : 0;
}

bool SheetTiles::can_play(Point cell, int blob_mask) const {
    constexpr double least_fill = 0.9;
    if (!cells_.contains(cell)) {
        return false;
    }
    const Summary& summary = summaries_[index_of(cell)];
    const bool is_fill = blob_mask == fill_role;
    const bool is_floor_or_ceiling = blob_mask == top_role || blob_mask == bottom_role;
    const bool is_wall = blob_mask == left_role || blob_mask == right_role;
    const int along_rim = is_floor_or_ceiling ? blob::east | blob::west
                          : is_wall           ? blob::north | blob::south
                                              : 0;
    // A fill may have the colour of the backdrop, but a rim must reach the tiles that it joins.
    return (is_fill ? at(cell).opacity > least_fill : summary.ink > 0) &&
           (along_rim == 0 || (along_rim & summary.inked_sides) != 0) &&
           (blob_mask & blob::sides & ~summary.solid_sides) == 0 &&
           (summary.repeats_across || !is_floor_or_ceiling) && (summary.repeats_down || !is_wall);
}

bool SheetTiles::touches(Point cell, const TileSide& side) const {
    const Point next = cell + side.outwards;
    const int facing = std::rotl(static_cast<std::uint8_t>(side.bit), 4);
    return cells_.contains(next) && (summaries_[index_of(next)].inked_sides & facing) != 0;
}

bool SheetTiles::is_ink(Color color) const {
    return is_solid_color(color) && color != backdrop_;
}

bool SheetTiles::runs_on(Point cell, const TileSide& side) const {
    // Two rims that touch have the same colour too, but it does not last far to either side.
    constexpr int past_a_rim = 7;
    const TileLook& look = at(cell);
    const TileLook& next = at(cell + side.outwards);
    int count = 0;
    for (int along = 0; along < look_size; ++along) {
        const Color border = behind_side(look, side, along, 0);
        const Color across = behind_side(next, side, along, look_size - 1);
        const bool is_rim =
            differ(border, behind_side(look, side, along, past_a_rim)) &&
            differ(border, behind_side(next, side, along, look_size - 1 - past_a_rim));
        count += is_ink(border) && is_ink(across) && are_alike(border, across) && !is_rim ? 1 : 0;
    }
    return 4 * count > look_size && !is_ruled(look, side);
}

std::vector<MaskedLook> SheetTiles::looks_of(std::span<const AutotileTile> tiles) const {
    std::vector<MaskedLook> looks;
    looks.reserve(tiles.size());
    for (const AutotileTile& tile : tiles) {
        looks.push_back({&at(tile.tile), tile.mask});
    }
    return looks;
}

Color behind_side(const TileLook& look, const TileSide& side, int along, int depth) {
    const int across = side.outwards.x + side.outwards.y > 0 ? look_size - 1 - depth : depth;
    return look.at(side.outwards.x == 0 ? Point{along, across} : Point{across, along});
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
    // Most pixels repeat the one before, which saves searching the palette.
    Color last;
    bool is_foreign = false;
    for_each_point(part, [&](Point pixel) {
        const Color color = look.at(pixel);
        if (is_solid_color(color)) {
            is_foreign = color == last ? is_foreign : !has_color_near(palette, color, same_paint);
            last = color;
            solid += 1;
            foreign += is_foreign ? 1 : 0;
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

} // namespace ghostline::sheets
