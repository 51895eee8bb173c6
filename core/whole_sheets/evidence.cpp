#include "whole_sheets/evidence.h"

#include "sheets/pieces.h"

#include <algorithm>
#include <optional>

namespace ghostline::sheets {
namespace {

/// The mean of a measure over the sides that the masks leave as outline.
template <class Measure>
double mean_over_outline(const TileGroup& tiles, int sides, Measure measure) {
    double sum = 0;
    int count = 0;
    for (const AutotileTile& tile : tiles) {
        for (const TileSide& side : all_sides) {
            if ((sides & ~tile.mask & side.bit) != 0) {
                sum += measure(tile.tile, side);
                ++count;
            }
        }
    }
    return sum / std::max(1, count);
}

constexpr int top_and_walls = north_side.bit | east_side.bit | west_side.bit;
constexpr int whole_outline = top_and_walls | south_side.bit;

/// The share of the outline's pixels that have their own colour just beyond them.
double share_continued(const SheetTiles& sheet, const TileGroup& tiles) {
    constexpr double alike = 0.2;
    return mean_over_outline(tiles, whole_outline, [&](Point cell, const TileSide& side) {
        double count = 0;
        for (int along = 0; along < look_size; ++along) {
            const Color own = behind_side(sheet.at(cell), side, along, 0);
            const Color beyond =
                behind_side(sheet.at(cell + side.outwards), side, along, look_size - 1);
            count += sheet.is_ink(own) && color_distance(own, beyond) < alike ? 1 : 0;
        }
        return count / look_size;
    });
}

/// How far each quarter is from the most similar that shows the same shape, from 0 to 1. Artists
/// make a set by copying tiles and changing their rims. No part of a picture repeats another.
double variety_of(const SheetTiles& sheet, const TileGroup& tiles) {
    double sum = 0;
    int count = 0;
    for (const AutotileTile& tile : tiles) {
        for (const Corner corner : all_corners) {
            std::optional<double> least;
            for (const AutotileTile& other : tiles) {
                if (other.tile != tile.tile &&
                    shape_of(other.mask, corner) == shape_of(tile.mask, corner)) {
                    least =
                        std::min(least.value_or(1), quarter_distance(sheet.at(tile.tile),
                                                                     sheet.at(other.tile), corner));
                }
            }
            sum += least.value_or(0);
            count += least ? 1 : 0;
        }
    }
    return sum / std::max(1, count);
}

} // namespace

double share_running_on(const SheetTiles& sheet, const TileGroup& tiles) {
    double outlines = 0;
    double running_on = 0;
    for (const AutotileTile& tile : tiles) {
        for (const TileSide& side : all_sides) {
            if ((tile.mask & side.bit) == 0) {
                // A top is the surest outline.
                const int weight = side.bit == north_side.bit ? 2 : 1;
                outlines += weight;
                running_on += sheet.runs_on(tile.tile, side) ? weight : 0;
            }
        }
    }
    return running_on / outlines;
}

double mean_inset(const SheetTiles& sheet, const TileGroup& tiles) {
    constexpr int more_than_a_tuft = 3;
    return mean_over_outline(tiles, top_and_walls, [&](Point cell, const TileSide& side) {
        for (int depth = 0; depth < look_size; ++depth) {
            int count = 0;
            for (int along = 0; along < look_size; ++along) {
                count += sheet.is_ink(behind_side(sheet.at(cell), side, along, depth)) ? 1 : 0;
            }
            if (count >= more_than_a_tuft) {
                return static_cast<double>(depth) / look_size;
            }
        }
        return 1.0;
    });
}

bool is_evident_block(const SheetTiles& sheet, const Seed& block) {
    constexpr double least_clarity = 0.4;
    constexpr double most_continued = 0.4;
    if (is_ring(block.tiles)) {
        return false; // With no outer corners to go with it, it is the frame of a window.
    }
    // Neighbours with one outline colour continue each other too, but nothing runs on.
    const bool is_in_a_wall = share_running_on(sheet, block.tiles) > 0 &&
                              share_continued(sheet, block.tiles) > most_continued;
    return block.is_vouched_for || (block.fit.clarity() > least_clarity && !is_in_a_wall);
}

bool is_evident_ring(const SheetTiles& sheet, const Seed& ring) {
    constexpr double most_variety = 0.15;
    constexpr double thickest_rim = 0.5; // Any more, and it is a box that was read inside out.
    return variety_of(sheet, ring.tiles) < most_variety && ring.fit.rim_overflow < thickest_rim;
}

bool is_evident_top(const SheetTiles& sheet, const Seed& row) {
    constexpr double worst_mismatch = 0.045;
    constexpr double most_variety = 0.12;
    return row.is_vouched_for ||
           (row.fit.mismatch < worst_mismatch && variety_of(sheet, row.tiles) < most_variety);
}

bool is_evident_ledge(const SheetTiles& sheet, const Seed& row) {
    // A set needs one middle. A longer row is a picture of a wall, a bench or a bridge.
    constexpr std::size_t ends_and_a_middle = 3;
    constexpr double most_variety = 0.18;
    constexpr double deepest_inset = 0.15;
    constexpr double least_clarity = 0.7;
    const bool joins_well =
        row.fit.clarity() > least_clarity && variety_of(sheet, row.tiles) < most_variety;
    return row.tiles.size() == ends_and_a_middle && mean_inset(sheet, row.tiles) < deepest_inset &&
           (row.is_vouched_for || joins_well);
}

bool is_evident_pair(const SheetTiles& sheet, const Seed& pair) {
    constexpr double most_variety = 0.33; // A deep rim reaches into the lower half of the top.
    return variety_of(sheet, pair.tiles) < most_variety;
}

} // namespace ghostline::sheets
