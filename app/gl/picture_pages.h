// A picture that is larger than a texture can be is kept as several, and quads are cut to fit.
#pragma once

#include "image/draw_list.h"

namespace ghostline {

/// The part of a quad that one texture draws.
struct QuadPiece {
    /// The pixels of the picture that the texture holds. Neighbouring pages overlap, so that
    /// smoothing leaves no seam.
    Rect page;
    /// In pixels of the picture.
    Rect source;
    /// In pixels of the output.
    RectF target;
};

/// Replaces what is in `pieces`. No page has a side longer than `largest_side`.
void cut_into_pieces(const Quad& quad, Rect picture, int largest_side,
                     std::vector<QuadPiece>& pieces);

} // namespace ghostline
