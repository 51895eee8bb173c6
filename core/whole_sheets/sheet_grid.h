// The grids that a sheet of many tiles could be drawn on.
#pragma once

#include "sheets/gutters.h"

#include <vector>

namespace ghostline::sheets {

constexpr double evidence_of_chance = 3;

struct GridGuess {
    Geometry geometry;
    /// Roughly in standard errors.
    double evidence = 0;
    /// How likely artists are to choose such tiles, as a factor on any further evidence.
    double habit = 1;
};

/// The few likeliest, best first. Empty if nothing in the image suggests a grid.
std::vector<GridGuess> likely_grids(const Image& image, const KnownGeometry& known);

/// How many columns and rows of whole tiles an image holds.
Size cells_in(Size image, const Geometry& geometry);

} // namespace ghostline::sheets
