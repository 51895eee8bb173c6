// Merging the terrains of a layer, whose slopes each side numbered in the order that it painted
// them.
#pragma once

#include "merging/merger.h"

namespace ghostline::merging {

/// Afterwards a value is the same piece on all three sides, and never a whole terrain of another.
void number_pieces_alike(CellsLayer& base, CellsLayer& mine, CellsLayer& theirs);

/// `merged` has its cells and its whole terrains. It gains the pieces that are painted, a terrain
/// that one side deleted comes back if the other painted with it, and two new terrains that took
/// the same symbol are told apart.
void mend_terrains(CellsLayer& merged, const CellsLayer& mine, const CellsLayer& theirs);

} // namespace ghostline::merging
