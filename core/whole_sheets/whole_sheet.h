// Reads a sheet as artists have it: its grid, and every terrain set among its props.
#pragma once

#include "sheets/detect.h"
#include "whole_sheets/found_set.h"

#include <vector>

namespace ghostline::sheets {

struct WholeSheet {
    Geometry geometry;
    bool is_grid_confident = false;
    /// In reading order.
    std::vector<FoundSet> sets;
    /// If the image was read as one set that fills it: that reading, then the less likely ones.
    std::vector<Guess> guesses;
};

/// Also reads one set that fills the image. Throws an Error only if there is no grid at all.
WholeSheet read_whole_sheet(const Image& image, const KnownGeometry& known = {});

/// The best reading of the cells that the artist has picked out. It always has a tile.
FoundSet read_set_in(const Image& image, const Geometry& geometry, Rect cells);

} // namespace ghostline::sheets
