// Finds the slopes that go with a set.
#pragma once

#include "whole_sheets/found_set.h"
#include "whole_sheets/sheet_tiles.h"

#include <span>

namespace ghostline::sheets {

/// Gives each set at most one tile for each floor slope, from among the tiles in no set. A slope
/// is told by its silhouette, and goes to a set nearby whose top and fill have its colours.
void add_slopes(std::span<FoundSet> sets, const SheetTiles& sheet);

} // namespace ghostline::sheets
