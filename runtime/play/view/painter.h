// What drawing keeps from one frame to the next. Sharing one between frames is only for speed.
#pragma once

#include "image/font.h"
#include "tiling/tile_cache.h"
#include "view/shapes.h"

#include <unordered_map>

namespace ghostline {

struct Painter {
    TileCache tiles;
    Font font;
    Shapes shapes;
    /// The hero's sheet, and the same in white, for ghosts and trails.
    std::pair<Picture, Picture> silhouette;
    /// Chunks at one pixel to a cell, by a hash of what they show, for views from far away.
    std::unordered_map<std::uint64_t, Picture> distant_chunks;
};

} // namespace ghostline
