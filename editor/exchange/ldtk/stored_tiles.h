// The tiles that an LDtk file stores.
#pragma once

#include "ldtk/tilesets.h"

namespace ghostline::ldtk {

/// Fills a layer from an instance's `gridTiles`. The tileset must be found.
void read_placed_tiles(const JsonPlace& instance, int tileset_uid, Rect area_bounds,
                       Tilesets& tilesets, Layer& layer, Notes& notes);

/// How many tiles are in only one of the instance's `autoLayerTiles` and what the rules layer
/// gives. Zero if none are stored.
std::size_t count_stale_tiles(const JsonPlace& instance, const Project& project, const Area& area,
                              const Layer& layer);

} // namespace ghostline::ldtk
