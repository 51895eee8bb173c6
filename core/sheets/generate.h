// Builds a sheet in one layout from a sheet in any other.
#pragma once

#include "sheets/layouts.h"
#include "sheets/pieces.h"

namespace ghostline::sheets {

/// A piece that the source cannot give. It is mitred from two of its straight edges.
struct Improvised {
    Piece piece;
    Point horizontal_edge; ///< The column and row of a source tile.
    Point vertical_edge;

    bool operator==(const Improvised&) const = default;
};

/// "the north east inner corner, mitred from the edges of tiles (1, 0) and (2, 1)".
std::string describe(const Improvised& improvised);

struct Generated {
    Image image;
    /// With the source's tile size, and no margin or spacing.
    Format format;
    std::vector<Improvised> improvised;
};

/// Copies the tiles that the source has, and assembles the rest from its quarters.
/// `dual_grid` asks a corner layout for dual-grid art, and means nothing to the others.
/// An image too small for `from` is an Error.
Generated generate(const Image& source, const Format& from, const Layout& to,
                   bool dual_grid = false);

} // namespace ghostline::sheets
