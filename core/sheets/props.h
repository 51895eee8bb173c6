// The things on a sheet that belong to no set: trees, signs and crates, to be placed by hand.
#pragma once

#include "sheets/sheet_geometry.h"

namespace ghostline::sheets {

/// The columns and rows of each, in reading order. Tiles whose art runs on into each other are one.
std::vector<Rect> props_on(const Image& image, const Tileset& tileset);

} // namespace ghostline::sheets
