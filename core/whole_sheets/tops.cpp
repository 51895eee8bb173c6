#include "whole_sheets/tops.h"

#include <algorithm>
#include <optional>

namespace ghostline::sheets {
namespace {

std::vector<Color> colors_in(const TileLook& look, Rect part) {
    std::vector<Color> palette;
    add_colors(palette, look, part);
    return palette;
}

bool has_one_palette(const SheetTiles& sheet, const TileGroup& row) {
    constexpr double most_foreign = 0.3;
    const auto is_within = [&](Point cell, Point other) {
        const std::vector<Color> palette = colors_in(sheet.at(other), whole_look);
        return foreign_share(sheet.at(cell), whole_look, palette) < most_foreign;
    };
    return std::ranges::all_of(row, [&](const AutotileTile& tile) {
        return is_within(tile.tile, row[1].tile) && is_within(row[1].tile, tile.tile);
    });
}

/// An end narrows, or is outlined, or has nothing beyond it.
bool has_ends(const SheetTiles& sheet, const TileGroup& row) {
    const auto ends = [&](Point cell, const TileSide& side) {
        return !sheet.runs_on(cell, side) ||
               solid_share(sheet.at(cell), side) < solid_share(sheet.at(row[1].tile), side);
    };
    return ends(row.front().tile, west_side) && ends(row.back().tile, east_side);
}

/// A thin ledge may simply stop. Three full tiles that do so are only a patch of some wall.
bool shows_its_ends(const SheetTiles& sheet, const TileGroup& row) {
    constexpr double full = 0.9;
    constexpr double faintest_end = 0.2;
    return sheet.ink(row[1].tile) < full ||
           fit_joins(sheet.looks_of(row)).value_or(JoinFit{}).outline > faintest_end;
}

/// How far down the art begins in each column of pixels of a row of tiles.
std::vector<int> skyline_of(const SheetTiles& sheet, const TileGroup& row) {
    std::vector<int> skyline;
    for (const AutotileTile& tile : row) {
        for (int x = 0; x < look_size; ++x) {
            int y = 0;
            while (y < look_size && !sheet.is_ink(sheet.at(tile.tile).at(Point{x, y}))) {
                ++y;
            }
            skyline.push_back(y);
        }
    }
    return skyline;
}

/// Something to stand on has a level top, high in its tiles, and is no slice of a taller picture.
bool is_walkable(const SheetTiles& sheet, const TileGroup& row) {
    constexpr int roughest = 3;
    constexpr int lowest_floor = 5;
    const std::vector<int> skyline = skyline_of(sheet, row);
    std::vector<int> floor(skyline.begin() + look_size / 2, skyline.end() - look_size / 2);
    std::ranges::sort(floor);
    const int lowest = floor[floor.size() * 7 / 8]; // The rest may be gaps between planks.
    return lowest <= lowest_floor && lowest - floor.front() <= roughest &&
           std::ranges::none_of(
               row, [&](const AutotileTile& tile) { return sheet.runs_on(tile.tile, north_side); });
}

/// With so few sides to go by, many a prop would pass the test that a box must.
bool is_clear_row(const SheetTiles& sheet, const Seed& row) {
    constexpr double least_clarity = 0.4;
    const bool is_spaced = bounds_of(row.tiles).width > std::ssize(row.tiles);
    const double worst_mismatch = is_spaced ? 0.25 : 0.12;
    return row.fit.clarity() > least_clarity && row.fit.mismatch < worst_mismatch &&
           has_ends(sheet, row.tiles) && shows_its_ends(sheet, row.tiles) &&
           is_walkable(sheet, row.tiles) && has_one_palette(sheet, row.tiles);
}

/// How well one tile is another without its rim. Both may be outlined all round.
std::optional<JoinFit> fit_pair(const TileLook& top, const TileLook& fill) {
    constexpr Rect rim{2, 1, 12, 3};
    constexpr Rect ground{0, 11, 16, 5};
    constexpr Rect lower_half{0, 8, 16, 8};
    constexpr double worst_mismatch = 0.12;
    constexpr double least_rim = 0.8;
    const double joins =
        std::max({side_distance(top, south_side, fill), join_distance(top, east_side, top),
                  join_distance(fill, east_side, fill), join_distance(fill, south_side, fill)});
    if (joins > 2 * worst_mismatch) {
        return std::nullopt;
    }
    const std::vector<Color> fill_colors = colors_in(fill, whole_look);
    const JoinFit fit{std::max({joins / 2, foreign_share(top, ground, fill_colors),
                                foreign_share(fill, whole_look, colors_in(top, lower_half))}),
                      foreign_share(top, rim, fill_colors)};
    return fit.mismatch < worst_mismatch && fit.outline > least_rim ? std::optional(fit)
                                                                    : std::nullopt;
}

/// The cells where the fill for a top could be: under it, or else along its row.
std::vector<Point> places_for_fill(const SheetTiles& sheet, Point top) {
    constexpr int reach = 3;
    const Point under = top + south_side.outwards;
    const auto runs_sideways = [&](Point cell) {
        return sheet.runs_on(cell, west_side) || sheet.runs_on(cell, east_side);
    };
    const bool is_in_a_picture = sheet.runs_on(under, south_side)
                                     ? runs_sideways(top) || runs_sideways(under)
                                     : runs_sideways(top) && !is_plain_fill(sheet.at(under));
    std::vector<Point> places;
    if (!is_in_a_picture) {
        places.push_back(under);
    }
    for (int away = 1; away <= reach && !sheet.runs_on(top, south_side); ++away) {
        for (const Point cell : {top + Point{away, 0}, top - Point{away, 0}}) {
            if (is_plain_fill(sheet.at(cell)) && !sheet.runs_on(cell, north_side)) {
                places.push_back(cell);
            }
        }
    }
    return places;
}

} // namespace

Seeds row_seeds(const SheetTiles& sheet) {
    constexpr int longest = 6;
    Seeds seeds;
    for (int length = 3; length <= longest; ++length) {
        add_places(seeds, sheet, box_shape({length, 1}));
    }
    add_places(seeds, sheet, box_shape({3, 1}), 2);
    std::erase_if(seeds, [&](const Seed& seed) { return !is_clear_row(sheet, seed); });
    return best_first(std::move(seeds));
}

Seeds pair_seeds(const SheetTiles& sheet) {
    constexpr double least_ink = 0.85;
    Seeds seeds;
    for_each_point(sheet.cells(), [&](Point top) {
        if (sheet.ink(top) < least_ink || sheet.runs_on(top, north_side)) {
            return;
        }
        for (const Point fill : places_for_fill(sheet, top)) {
            const std::optional<JoinFit> fit = fit_pair(sheet.at(top), sheet.at(fill));
            if (fit && sheet.ink(fill) >= least_ink) {
                seeds.push_back({{{top_role, top}, {fill_role, fill}}, *fit, fit->clarity()});
                return;
            }
        }
    });
    return best_first(std::move(seeds));
}

bool is_plain_fill(const TileLook& look) {
    constexpr double loosest = 0.2;
    constexpr double most_foreign = 0.05;
    return look.opacity == 1 && join_distance(look, east_side, look) < loosest &&
           join_distance(look, south_side, look) < loosest &&
           foreign_share(look, whole_look, colors_in(look, whole_look.grown(-3))) < most_foreign;
}

} // namespace ghostline::sheets
