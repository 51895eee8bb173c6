// Reads cells that the artist has picked out as one set.
#pragma once

#include "whole_sheets/found_set.h"
#include "whole_sheets/sheet_tiles.h"

namespace ghostline::sheets {

/// The artist has said that there is a set here, so however badly the tiles join, there is one.
/// It has tiles outside `picked` only if those inside make no sense without them.
FoundSet read_picked_cells(SheetTiles sheet, Rect picked);

} // namespace ghostline::sheets
