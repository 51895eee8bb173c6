// Reads cells that the artist has picked out as one set.
#pragma once

#include "whole_sheets/found_set.h"
#include "whole_sheets/sheet_tiles.h"

namespace ghostline::sheets {

/// The artist has said that there is a set here, so however badly the tiles join, there is one.
FoundSet read_picked_cells(const SheetTiles& sheet);

} // namespace ghostline::sheets
