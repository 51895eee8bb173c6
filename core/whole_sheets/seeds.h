// Groups of tiles that could each be the heart of a set. They may overlap.
#pragma once

#include "whole_sheets/shapes.h"
#include "whole_sheets/sheet_tiles.h"

#include <optional>
#include <vector>

namespace ghostline::sheets {

struct Seed {
    TileGroup tiles;
    JoinFit fit;
    /// Orders the seeds that want the same tiles.
    double rank = 0;
    /// The way that the tiles lie is a sign of a set in itself, so they may join more loosely.
    bool is_vouched_for = false;
};

using Seeds = std::vector<Seed>;

/// Empty unless the tiles join up as their masks say. `is_spaced` if blank tiles lie between them.
std::optional<Seed> seed_of(const SheetTiles& sheet, TileGroup tiles, bool is_spaced = false);

/// Adds the shape, with its first cell at `origin`, if it joins up there.
void add_place(Seeds& seeds, const SheetTiles& sheet, const TileGroup& shape, Point origin,
               int stride = 1);

/// Adds each place where a shape joins up. A `stride` of 2 leaves a blank between its tiles.
void add_places(Seeds& seeds, const SheetTiles& sheet, const TileGroup& shape, int stride = 1);

Seeds best_first(Seeds seeds);

} // namespace ghostline::sheets
