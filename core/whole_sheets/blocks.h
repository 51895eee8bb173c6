// The seeds that show a terrain from several sides. Each function gives the best first.
#pragma once

#include "whole_sheets/seeds.h"

namespace ghostline::sheets {

/// Boxes, crosses, the layouts of 47 tiles, and free-standing samples of any shape.
Seeds block_seeds(const SheetTiles& sheet);

/// Shapes that are more often part of a set than its heart: a ring round a hole, a box with no
/// bottom, and the 16 tiles that go by sides.
Seeds part_seeds(const SheetTiles& sheet);

} // namespace ghostline::sheets
