// The shapes of slopes that a file names, or gives heights for, but does not outline.
#pragma once

#include "import/draft.h"

namespace ghostline {

/// From a pair of properties such as `LeftTop` and `RightTop`. Games measure them from the tile's
/// bottom or from its top, so the art decides which.
std::optional<DraftShape> slope_by_heights(const Project& project, TileKey tile,
                                           const Properties& properties);

/// From how high the tile's art stands at its two sides. Empty if it is missing, or level.
std::optional<DraftShape> slope_by_art(const Project& project, TileKey tile);

/// In pixels. Each run of slope cells in a row leans against the wall at its end.
std::vector<DraftShape> slopes_by_neighbours(const Layer& layer,
                                             const std::function<Meaning(int value)>& meaning_of);

} // namespace ghostline
