// Finds the terrain sets among the tiles of a sheet whose grid is known.
#pragma once

#include "whole_sheets/found_set.h"
#include "whole_sheets/seeds.h"

#include <vector>

namespace ghostline::sheets {

/// How much a sheet's `block_seeds` speak for its grid: about 4 for one clear box.
double block_evidence(const Seeds& blocks);

/// In reading order. `blocks` are the sheet's `block_seeds`.
std::vector<FoundSet> find_sets(const SheetTiles& sheet, const Seeds& blocks);

} // namespace ghostline::sheets
