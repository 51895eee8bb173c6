// Gives an imported area its collision and its entities, as the draft's subjects say.
#pragma once

#include "import/draft.h"

namespace ghostline {

void populate(Draft& draft, const DraftArea& source, Area& area);

/// A point of a tile of this size, once the tile is flipped.
Vec2 flipped(Vec2 point, Size tile, Flips flips);

} // namespace ghostline
