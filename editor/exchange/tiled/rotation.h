// Art for tile objects that are turned, since our quads never are.
#pragma once

#include "tiled/tilesets.h"

namespace ghostline::tiled {

/// The art that fills the box around `frame`, whose corners are the tile's, clockwise from its top
/// left. Right angles are flips. For any other angle a picture is drawn, as a tileset of its own.
EntityArt rotated_art(EntityArt art, const Outline& frame, ImportContext& context);

} // namespace ghostline::tiled
