// How much each line between two columns or rows of pixels looks like the border of a tile.
#pragma once

#include "image/image.h"

#include <vector>

namespace ghostline::sheets {

/// For the line before each column of pixels, or before each row.
struct Cuts {
    /// In standard deviations from the average line. Zero where there is no art.
    std::vector<double> strength;
    std::vector<bool> is_in_art;
};

struct ImageCuts {
    Cuts columns;
    Cuts rows;
};

/// Art is cut along straight lines at the borders of tiles, and colours meet there that meet
/// nowhere else.
ImageCuts cuts_of(const Image& image);

/// How far the lines at `first`, and every `pitch` after it, stand out from the rest, in standard
/// errors. Half the true pitch takes in weak lines and twice it has fewer, so both score less.
double comb_score(const ImageCuts& cuts, int first, int pitch);

} // namespace ghostline::sheets
