#include "whole_sheets/seeds.h"

#include "whole_sheets/found_set.h"

#include <algorithm>
#include <cmath>

namespace ghostline::sheets {
namespace {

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

} // namespace

std::optional<Seed> seed_of(const SheetTiles& sheet, TileGroup tiles, bool is_spaced) {
    constexpr double worst_joined_side = 0.55;
    constexpr double worst_mismatch = 0.3;
    // Lying spaced out just so is a sign of a set in itself.
    const double least_clarity = is_spaced ? 0.1 : 0.25;
    const std::optional<JoinFit> fit = fit_joins(
        is_spaced ? sheet.looks_of(tiles) : with_free_sides(sheet, tiles), worst_joined_side);
    if (!fit || fit->clarity() < least_clarity || fit->mismatch > worst_mismatch) {
        return std::nullopt;
    }
    // A whole set should win over the box inside it, though more tiles have more flaws.
    const double rank = fit->clarity() * count_roles(tiles) / std::pow(tiles.size(), 0.25);
    return Seed{std::move(tiles), *fit, rank};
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
