// Finds the terrain sets among the tiles of a sheet whose grid is known.
#pragma once

#include "whole_sheets/found_set.h"
#include "whole_sheets/seeds.h"

#include <vector>

namespace ghostline::sheets {

/// What one clear box is worth, beside the evidence of a `GridGuess`.
constexpr double most_block_evidence = 4;

/// How much a sheet's `block_seeds` speak for its grid.
double block_evidence(const Seeds& blocks);

/// Who says that there is a set.
enum class FoundBy {
    detector, ///< So a small set must show that it is no prop.
    artist,   ///< Who has picked out these cells.
};

/// In reading order. `blocks` are the sheet's `block_seeds`.
std::vector<FoundSet> find_sets(const SheetTiles& sheet, const Seeds& blocks,
                                FoundBy found_by = FoundBy::detector);

} // namespace ghostline::sheets
