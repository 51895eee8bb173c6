// Tells the two kinds of corner set apart, which share their layouts and their masks.
#pragma once

#include "sheets/layouts.h"

namespace ghostline::sheets {

/// `dual_grid` if the outlines run through the middle of the tiles, and `corner` if they run along
/// their sides. For any other layout, its only kind.
AutotileKind kind_drawn(const Image& image, const Layout& layout, const Geometry& geometry);

} // namespace ghostline::sheets
