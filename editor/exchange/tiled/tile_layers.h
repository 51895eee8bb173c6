// The tile layers of a Tiled map.
#pragma once

#include "tiled/objects.h"

namespace ghostline::tiled {

/// Our cells are square and at most 256 px, so one of Tiled's may be several of ours.
int grid_for(Size cell);

/// The map's cells that a layer of an infinite map could have tiles in.
std::optional<Rect> chunk_extent(const JsonPlace& layer);

/// What it says that it holds, which need not be the map's size.
double declared_cells(const JsonPlace& layer);

/// `size` is the map's, in its own cells, and empty if it is infinite.
TilesLayer read_tile_layer(const JsonPlace& layer, std::optional<Size> size, MapContext& map);

} // namespace ghostline::tiled
