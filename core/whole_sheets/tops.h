// The seeds that show little more than something to stand on: ledges, and the top of the ground.
#pragma once

#include "whole_sheets/seeds.h"

namespace ghostline::sheets {

/// A left end, a middle that repeats, and a right end, with the masks of a ledge. Best first.
Seeds row_seeds(const SheetTiles& sheet);

/// One tile with a rim along its top, then a tile nearby of the same ground without it. Best first.
Seeds pair_seeds(const SheetTiles& sheet);

/// Ground that repeats both ways, with no outline of its own.
bool is_plain_fill(const TileLook& look);

} // namespace ghostline::sheets
