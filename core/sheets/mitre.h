// Improvises the inner corner that a box or an edge set does not draw.
#pragma once

#include "image/image.h"
#include "sheets/pieces.h"

namespace ghostline::sheets {

/// Three quarters of an image, all of one size and for the same corner of a cell.
struct MitreParts {
    Rect horizontal_edge;
    Rect vertical_edge;
    Rect fill;
};

/// Joins the two rims where they cross, like a picture frame, and is fill beyond them. Each of the
/// two outer sides is the straight edge that it meets on a map.
Image mitre_inner_corner(const Image& source, Corner corner, const MitreParts& parts);

} // namespace ghostline::sheets
