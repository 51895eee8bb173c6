// Guesses the layout and the geometry of a sheet from its pixels.
#pragma once

#include "sheets/gutters.h"
#include "sheets/layouts.h"

namespace ghostline::sheets {

struct Guess {
    Format format;
    /// The share of the art that the format explains, from 0 to 1. Texture lowers it.
    double score = 0;

    /// False if little but the image's size speaks for it.
    bool is_confident() const { return score >= 0.15; }
};

/// The best guess for each layout that fits, best first. Never empty: if none fits, the
/// Error gives the image's size and the sizes that would.
std::vector<Guess> detect(const Image& image, const Known& known = {});

/// The geometry and kind of a sheet whose layout is known. It fails in the same way.
Format detect_format(const Image& image, const Layout& layout, const Known& known = {});

} // namespace ghostline::sheets
