// Which grids artists tend to choose, for art of a given style.
#pragma once

#include "sheets/gutters.h"

namespace ghostline::sheets {

struct ArtStyle {
    /// Drawn or vector art, as opposed to pixel art.
    bool is_smooth = false;
    /// How many times pixel art has been enlarged.
    int enlargement = 1;
};

ArtStyle style_of(const Image& image, const ImageLines& lines);

/// How likely artists are to choose a grid, as a factor of up to 1 on its evidence.
double grid_habit(Size image, ArtStyle style, const Geometry& geometry);

} // namespace ghostline::sheets
