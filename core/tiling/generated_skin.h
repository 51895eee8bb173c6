// Makes a whole set, with its variants, frames and overhangs, from the few tiles that were drawn.
#pragma once

#include "tiling/skin.h"

namespace ghostline {

/// A tile must have quarters, and 47 of it must fit in an image.
constexpr int smallest_generated = 2;
constexpr int largest_generated = 512;

/// All 47 tiles, or the four of a strip, on a sheet of their own that begins as the full layout
/// does. It has no tiles if none is drawn, or if they are of a size that cannot be generated.
Skin generated_skin(const Skin& drawn, std::optional<Point> cut, Point overhang);

/// The places, from its corner to its end, at which a tile can be cut without cutting through a
/// rim. Where two rims leave no room between them, any place will do.
Rect room_between_rims(const Skin& drawn);

/// The place nearest to `cut`, or to the middle, that is in that room. Empty for the middle.
std::optional<Point> cut_between_rims(const Skin& drawn, std::optional<Point> cut = {});

} // namespace ghostline
