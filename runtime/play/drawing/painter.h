// What drawing keeps from one frame to the next. Sharing one between frames is only for speed.
#pragma once

#include "drawing/remade_pictures.h"
#include "drawing/shapes.h"
#include "image/font.h"
#include "model/sprites.h"
#include "tiling/tile_cache.h"

#include <unordered_map>

namespace ghostline {

struct Painter {
    TileCache tiles;
    Font font;
    Shapes shapes;
    /// The image and the clip that `font_of` last gave the font.
    std::pair<Picture, SpriteClip> font_source;
    RemadePictures remade;
    /// Chunks at one pixel to a cell, by a hash of what they show, for views from far away.
    std::unordered_map<std::uint64_t, Picture> distant_chunks;
};

} // namespace ghostline
