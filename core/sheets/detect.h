// Guesses the layout and the geometry of a sheet from its pixels.
#pragma once

#include "sheets/gutters.h"
#include "sheets/layouts.h"

namespace ghostline::sheets {

struct Guess {
    Format format;
    /// The share of the art that the format explains, from 0 to 1. Texture lowers it.
    double score = 0;
    /// It is the best guess, scores well, and the tiles join up when the sheet is read this way.
    bool is_confident = false;
};

/// The best guess for each layout that fits, best first.
std::vector<Guess> guess_formats(const Image& image, const KnownGeometry& known = {});

/// The same, but never empty: if none fits, the Error gives the image's size, in one sentence with
/// no full stop.
std::vector<Guess> detect(const Image& image, const KnownGeometry& known = {});

/// The geometry and kind of a sheet whose layout is known. If it does not fit, the Error gives
/// the image's size and the nearest that would.
Format detect_format(const Image& image, const Layout& layout, const KnownGeometry& known = {});

} // namespace ghostline::sheets
