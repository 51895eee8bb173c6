#include "whole_sheets/seeds.h"

#include "whole_sheets/found_set.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace ghostline::sheets {
namespace {

/// The top is never counted as free: a patch of plain texture is not a set.
std::vector<MaskedLook> with_free_sides(const SheetTiles& sheet, const TileGroup& tiles) {
    std::vector<MaskedLook> looks = sheet.looks_of(tiles);
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        for (const TileSide& side : {east_side, south_side, west_side}) {
            const bool is_free = !sheet.touches(tiles[index].tile, side);
            looks[index].free_sides |= is_free ? side.bit : 0;
        }
    }
    return looks;
}

/// Nearly every set shows its top, so this rules out most places at little cost.
bool shows_its_top(const SheetTiles& sheet, const TileGroup& tiles) {
    constexpr double faintest_top = 0.06;
    const auto top = std::ranges::find(tiles, top_role, &AutotileTile::mask);
    const auto covered = std::ranges::find(
        tiles, has_mask(tiles, fill_role) ? fill_role : bottom_role, &AutotileTile::mask);
    return top == tiles.end() || covered == tiles.end() ||
           side_distance(sheet.at(top->tile), north_side, sheet.at(covered->tile)) > faintest_top;
}

bool has_blank_gaps(const SheetTiles& sheet, const TileGroup& tiles) {
    return std::ranges::all_of(tiles, [&](const AutotileTile& tile) {
        return std::ranges::all_of(all_sides, [&](const TileSide& side) {
            return (tile.mask & side.bit) == 0 || sheet.is_blank(tile.tile + side.outwards);
        });
    });
}

/// No prop has full tiles with square notches between them, as a cross of terrain does.
bool has_square_notches(const SheetTiles& sheet, const TileGroup& tiles) {
    constexpr double full = 0.7;
    constexpr double empty = 0.15;
    constexpr std::size_t enough = 2; // The artist may have put props in the others.
    std::set<Point> notches;
    for (const AutotileTile& tile : tiles) {
        if (sheet.ink(tile.tile) < full) {
            return false;
        }
        for (const Corner corner : all_corners) {
            const Point beyond =
                tile.tile + Point{is_east(corner) ? 1 : -1, is_south(corner) ? 1 : -1};
            if (shape_of(tile.mask, corner) == Shape::inner && sheet.ink(beyond) < empty) {
                notches.insert(beyond);
            }
        }
    }
    return notches.size() >= enough;
}

} // namespace

std::optional<Seed> seed_of(const SheetTiles& sheet, TileGroup tiles, bool is_spaced) {
    const bool is_vouched_for = is_spaced || has_square_notches(sheet, tiles);
    const double worst_mismatch = is_vouched_for ? 0.4 : 0.3;
    const double least_clarity = is_vouched_for ? 0.1 : 0.25;
    const double worst_joined_side = is_vouched_for ? 0.75 : 0.55;
    const std::optional<JoinFit> fit = fit_joins(
        is_spaced ? sheet.looks_of(tiles) : with_free_sides(sheet, tiles), worst_joined_side);
    if (!fit || fit->clarity() < least_clarity || fit->mismatch > worst_mismatch) {
        return std::nullopt;
    }
    // A whole set should win over the box inside it, though more tiles have more flaws.
    const double rank = fit->clarity() * count_roles(tiles) / std::pow(tiles.size(), 0.25);
    return Seed{std::move(tiles), *fit, rank, is_vouched_for};
}

void add_place(Seeds& seeds, const SheetTiles& sheet, const TileGroup& shape, Point origin,
               int stride) {
    const bool has_art = std::ranges::all_of(shape, [&](const AutotileTile& tile) {
        return sheet.can_play(origin + tile.tile * stride, tile.mask);
    });
    if (!has_art) {
        return;
    }
    TileGroup tiles = placed(shape, origin, stride);
    if (!shows_its_top(sheet, tiles) || (stride > 1 && !has_blank_gaps(sheet, tiles))) {
        return;
    }
    if (std::optional<Seed> seed = seed_of(sheet, std::move(tiles), stride > 1)) {
        seeds.push_back(std::move(*seed));
    }
}

void add_places(Seeds& seeds, const SheetTiles& sheet, const TileGroup& shape, int stride) {
    for_each_point(sheet.cells(),
                   [&](Point origin) { add_place(seeds, sheet, shape, origin, stride); });
}

Seeds best_first(Seeds seeds) {
    std::ranges::stable_sort(seeds, std::greater(), &Seed::rank);
    return seeds;
}

} // namespace ghostline::sheets
