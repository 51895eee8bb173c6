// Groups of tiles that could each be the heart of a set. They may overlap.
#pragma once

#include "whole_sheets/shapes.h"
#include "whole_sheets/sheet_tiles.h"

#include <vector>

namespace ghostline::sheets {

struct Seed {
    TileGroup tiles;
    JoinFit fit;
    /// Orders the seeds that want the same tiles.
    double rank = 0;
};

/// Each of these gives the best first.
using Seeds = std::vector<Seed>;

/// Boxes, known layouts and free-standing samples of terrain.
Seeds block_seeds(const SheetTiles& sheet);

/// Terrain round a hole of one tile.
Seeds ring_seeds(const SheetTiles& sheet);

/// A left end, a middle that repeats, and a right end, with the masks of a ledge.
Seeds row_seeds(const SheetTiles& sheet);

/// A tile of ground, and above it the same ground with a rim along its top.
Seeds pair_seeds(const SheetTiles& sheet);

} // namespace ghostline::sheets
