// Keeping a layer's slopes and half cells in step with the whole terrains that they are pieces of.
#pragma once

#include "model/layer.h"

#include <array>

namespace ghostline {

/// The terrain that the value is a piece of, or its own. Null if the layer has neither.
const Terrain* find_whole(const CellsLayer& layer, int value);

/// Those that are no piece of another: what a user sees listed.
std::vector<Terrain> whole_terrains(const CellsLayer& layer);

/// Each piece takes all but its shape from its whole. One that has none goes, with its cells.
void update_pieces(CellsLayer& layer);

/// In place of those that it has. Pieces follow, and move if their value or symbol is now taken.
void set_whole_terrains(CellsLayer& layer, std::vector<Terrain> wholes);

/// What each cell value is to become.
using ValueMap = std::array<CellValue, 256>;

ValueMap unchanged_values();
void replace_values(CellGrid& cells, const ValueMap& values);

/// Those of a picture that has these flips, and is then flipped once more.
Flips mirrored(Flips flips, Flip axis);
CellShape mirrored(CellShape shape, Flip axis);

} // namespace ghostline
