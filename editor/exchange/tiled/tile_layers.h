// The tile layers of a Tiled map.
#pragma once

#include "tiled/objects.h"

namespace ghostline::tiled {

/// Our cells are square and at most 256 px, so one of Tiled's may be several of ours.
int grid_for(Size cell);

/// The map's cells that one chunk of an infinite map's layer holds.
Rect cells_of_block(const JsonPlace& chunk);

/// `size` is the map's, in its own cells, and empty if it is infinite.
TilesLayer read_tile_layer(const JsonPlace& layer, std::optional<Size> size, MapContext& map);

} // namespace ghostline::tiled
