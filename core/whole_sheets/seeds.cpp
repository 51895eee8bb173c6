#include "whole_sheets/seeds.h"

#include "sheets/blob.h"
#include "sheets/layouts.h"
#include "whole_sheets/found_set.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

namespace ghostline::sheets {
namespace {

/// No side of a true set is further than this from the others of its sort.
constexpr double worst_joined_side = 0.55;
constexpr double least_clarity = 0.28;
constexpr int longest_box_side = 6;

/// Whether a tile has as much art as its role needs.
bool can_play(const SheetTiles& sheet, const AutotileTile& tile) {
    const TileLook& look = sheet.at(tile.tile);
    if (tile.mask == 255) {
        return look.opacity > 0.9;
    }
    return !sheet.is_blank(tile.tile) && std::ranges::all_of(all_sides, [&](const TileSide& side) {
        return (tile.mask & side.bit) == 0 || solid_share(look, side) > 0.1;
    });
}

/// The top is never counted as free: a patch of plain texture is not a set.
std::vector<MaskedLook> with_free_sides(const SheetTiles& sheet, const TileGroup& tiles) {
    std::vector<MaskedLook> looks = sheet.looks_of(tiles);
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        for (const TileSide& side : {east_side, south_side, west_side}) {
            const bool is_free = sheet.is_blank(tiles[index].tile + side.outwards);
            looks[index].free_sides |= is_free ? side.bit : 0;
        }
    }
    return looks;
}

/// Nearly every set shows its top, so this rules out most places at little cost.
bool shows_its_top(const SheetTiles& sheet, const TileGroup& shape, Point origin, int stride) {
    constexpr double faintest_top = 0.06;
    const auto top = std::ranges::find(shape, 124, &AutotileTile::mask);
    const auto under = std::ranges::find_if(
        shape, [](const AutotileTile& tile) { return tile.mask == 255 || tile.mask == 199; });
    return top == shape.end() || under == shape.end() ||
           side_distance(sheet.at(origin + top->tile * stride), north_side,
                         sheet.at(origin + under->tile * stride)) > faintest_top;
}

bool has_blank_gaps(const SheetTiles& sheet, const TileGroup& tiles) {
    return std::ranges::all_of(tiles, [&](const AutotileTile& tile) {
        return std::ranges::all_of(all_sides, [&](const TileSide& side) {
            return (tile.mask & side.bit) == 0 || sheet.is_blank(tile.tile + side.outwards);
        });
    });
}

void add_if_clear(Seeds& seeds, TileGroup tiles, std::span<const MaskedLook> looks,
                  double least = least_clarity) {
    const std::optional<JoinFit> fit = fit_joins(looks, worst_joined_side);
    if (fit && fit->clarity() > least) {
        // A whole set should win over the box inside it, though more tiles have more flaws.
        const double rank = fit->clarity() * count_roles(tiles) / std::pow(tiles.size(), 0.25);
        seeds.push_back({std::move(tiles), *fit, rank});
    }
}

void add_places(Seeds& seeds, const SheetTiles& sheet, const TileGroup& shape, int stride) {
    for_each_point(sheet.cells(), [&](Point origin) {
        const bool has_art = std::ranges::all_of(shape, [&](const AutotileTile& tile) {
            return can_play(sheet, {tile.mask, origin + tile.tile * stride});
        });
        if (!has_art || !shows_its_top(sheet, shape, origin, stride)) {
            return;
        }
        const TileGroup tiles = placed(shape, origin, stride);
        if (stride == 1) {
            add_if_clear(seeds, tiles, with_free_sides(sheet, tiles));
        } else if (has_blank_gaps(sheet, tiles)) {
            // Lying just so is a sign of a set in itself.
            add_if_clear(seeds, tiles, sheet.looks_of(tiles), least_clarity / 3);
        }
    });
}

/// The well-filled cells that can be reached from `start`, which are added to `seen`.
std::vector<Point> island_at(const SheetTiles& sheet, Point start, std::set<Point>& seen) {
    std::vector<Point> island;
    const auto visit = [&](Point cell) {
        if (sheet.ink(cell) > 0.4 && seen.insert(cell).second) {
            island.push_back(cell);
        }
    };
    visit(start);
    for (std::size_t next = 0; next < island.size();) {
        const Point cell = island[next++];
        for (const TileSide& side : all_sides) {
            if (solid_share(sheet.at(cell), side) > 0.4) {
                visit(cell + side.outwards);
            }
        }
    }
    return island;
}

void add_islands(Seeds& seeds, const SheetTiles& sheet) {
    std::set<Point> seen;
    for_each_point(sheet.cells(), [&](Point start) {
        const TileGroup tiles = terrain_shape(island_at(sheet, start, seen));
        const auto has = [&](int mask) {
            return std::ranges::count(tiles, mask, &AutotileTile::mask) > 0;
        };
        if (has(255) && has(124) && shows_its_top(sheet, tiles, {}, 1)) {
            add_if_clear(seeds, tiles, with_free_sides(sheet, tiles));
        }
    });
}

/// How well the lower tile is the upper one without its rim. Both may be outlined all round.
std::optional<JoinFit> fit_pair(const TileLook& top, const TileLook& fill) {
    constexpr Rect rim{2, 1, 12, 4};
    constexpr Rect ground{0, 11, 16, 5};
    std::vector<Color> fill_colors;
    add_colors(fill_colors, fill, whole_look);
    std::vector<Color> ground_colors;
    add_colors(ground_colors, top, {0, 8, 16, 8});
    const double mismatch = std::max(
        {foreign_share(top, ground, fill_colors), foreign_share(fill, whole_look, ground_colors),
         side_distance(top, south_side, fill) / 2, join_distance(top, east_side, top) / 2,
         join_distance(fill, east_side, fill) / 2, join_distance(fill, south_side, fill) / 2});
    const JoinFit fit{mismatch, foreign_share(top, rim, fill_colors)};
    return fit.mismatch < 0.12 && fit.outline > 0.8 ? std::optional(fit) : std::nullopt;
}

/// A ring round a hole joins up as a box does, with the hole for its fill. The true reading is the
/// one with the thinner rim.
bool is_inside_out(const SheetTiles& sheet, const Seed& seed) {
    constexpr double clearly_thinner = 0.15;
    const Rect box = bounds_of(seed.tiles);
    if (box.size() != Size{3, 3}) {
        return false;
    }
    const std::optional<JoinFit> ring =
        fit_joins(sheet.looks_of(placed(hole_shape({3, 3}), box.origin())));
    return ring && ring->clarity() > seed.fit.clarity() / 2 &&
           ring->rim_overflow < clearly_thinner &&
           ring->rim_overflow + clearly_thinner < seed.fit.rim_overflow;
}

/// A door or a window has a frame as a box does, but the wall runs on round it.
bool is_part_of_a_picture(const SheetTiles& sheet, const TileGroup& tiles) {
    int outlines = 0;
    int running_on = 0;
    for (const AutotileTile& tile : tiles) {
        for (const TileSide& side : all_sides) {
            if ((tile.mask & side.bit) == 0) {
                ++outlines;
                running_on += sheet.runs_on(tile.tile, side) ? 1 : 0;
            }
        }
    }
    return 3 * running_on > outlines;
}

bool has_one_palette(const SheetTiles& sheet, const TileGroup& row) {
    constexpr double most_foreign = 0.3;
    const auto is_within = [&](Point cell, Point other) {
        std::vector<Color> palette;
        add_colors(palette, sheet.at(other), whole_look);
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

/// The first row of pixels with ink in each column of a row of tiles, or `look_size` for none.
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
    const std::vector<int> skyline = skyline_of(sheet, row);
    std::vector<int> floor(skyline.begin() + look_size / 2, skyline.end() - look_size / 2);
    std::ranges::sort(floor);
    const int lowest = floor[floor.size() * 7 / 8]; // The rest may be gaps between planks.
    return lowest < look_size / 2 && lowest - floor.front() <= roughest &&
           std::ranges::none_of(
               row, [&](const AutotileTile& tile) { return sheet.runs_on(tile.tile, north_side); });
}

Seeds best_first(Seeds seeds) {
    std::ranges::stable_sort(seeds, std::greater(), &Seed::rank);
    return seeds;
}

} // namespace

Seeds block_seeds(const SheetTiles& sheet) {
    Seeds seeds;
    for (const Layout& layout : layouts()) {
        // Smaller layouts are boxes, or need the outline's place to tell them apart.
        if (layout.kind != AutotileKind::corner && layout.masks.size() >= 16) {
            add_places(seeds, sheet, tiles_of(layout), 1);
        }
    }
    for_each_point(Rect::between({3, 3}, {longest_box_side + 1, longest_box_side + 1}),
                   [&](Point size) {
                       add_places(seeds, sheet, box_shape({size.x, size.y}), 1);
                   });
    add_places(seeds, sheet, box_shape({3, 3}), 2);
    add_islands(seeds, sheet);
    std::erase_if(seeds, [&](const Seed& seed) {
        return is_inside_out(sheet, seed) ||
               (seed.fit.clarity() < 0.7 && is_part_of_a_picture(sheet, seed.tiles));
    });
    return best_first(std::move(seeds));
}

Seeds ring_seeds(const SheetTiles& sheet) {
    Seeds seeds;
    add_places(seeds, sheet, hole_shape({3, 3}), 1);
    return best_first(std::move(seeds));
}

Seeds row_seeds(const SheetTiles& sheet) {
    Seeds seeds;
    for (int length = 3; length <= longest_box_side; ++length) {
        add_places(seeds, sheet, box_shape({length, 1}), 1);
    }
    add_places(seeds, sheet, box_shape({3, 1}), 2);
    // With so few sides to go by, many a prop would pass a looser test.
    constexpr double least_row_clarity = 0.4;
    std::erase_if(seeds, [&](const Seed& seed) {
        return seed.fit.clarity() < least_row_clarity || seed.fit.mismatch > 0.24 ||
               !has_one_palette(sheet, seed.tiles) || !has_ends(sheet, seed.tiles) ||
               !is_walkable(sheet, seed.tiles);
    });
    return best_first(std::move(seeds));
}

Seeds pair_seeds(const SheetTiles& sheet) {
    Seeds seeds;
    for_each_point(sheet.cells(), [&](Point top) {
        const Point fill = top + south_side.outwards;
        if (sheet.ink(top) < 0.85 || sheet.ink(fill) < 0.85 || sheet.runs_on(top, north_side) ||
            sheet.runs_on(top, west_side) || sheet.runs_on(top, east_side)) {
            return;
        }
        if (const std::optional<JoinFit> fit = fit_pair(sheet.at(top), sheet.at(fill))) {
            seeds.push_back({{{124, top}, {255, fill}}, *fit, fit->clarity()});
        }
    });
    return best_first(std::move(seeds));
}

} // namespace ghostline::sheets
