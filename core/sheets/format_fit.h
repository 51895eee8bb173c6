// How much an image looks like a sheet in a given format.
//
// A format says of each pixel how deep it lies behind which part of the outline. In a sheet of that
// format, pixels in the same place have much the same colour, whatever the colours are.
#pragma once

#include "sheets/layouts.h"

namespace ghostline::sheets {

struct Sample {
    Point pixel;
    Color color; ///< Premultiplied.
};

/// Every pixel of a small image, and the same scattered few of a large one each time.
std::vector<Sample> samples_of(const Image& image);

struct FormatFit {
    /// The share of the whole image's variance that the format leaves unexplained, from 0 to 1.
    /// It compares formats with different gutters fairly.
    double unexplained = 1;
    /// The share that it explains inside the tiles, from 0 to 1.
    double score = 0;
};

FormatFit fit_of(std::span<const Sample> samples, const Format& format);

} // namespace ghostline::sheets
