// Builds a sheet in one layout from a sheet in any other.
#pragma once

#include "sheets/assembly.h"
#include "sheets/layouts.h"

namespace ghostline::sheets {

/// A piece that the source cannot give.
struct Improvised {
    Piece piece;
    /// Columns and rows of the source: the two straight edges that it is mitred from, or the one
    /// tile that stands in for it.
    std::vector<Point> tiles;

    bool operator==(const Improvised&) const = default;
};

/// "the north east inner corner, mitred from the edges of tiles (1, 0) and (2, 1)".
std::string describe(const Improvised& improvised);

/// Adds the recipe's to a list that is in the order of the pieces, and has each once.
void note_improvised(const Recipe& recipe, std::vector<Improvised>& all);

struct Generated {
    Image image;
    /// With the source's tile size, and no margin or spacing.
    Format format;
    std::vector<Improvised> improvised;
};

/// Copies the tiles that the source has, and assembles the rest, and any that are blank, from its
/// quarters.
/// `dual_grid` asks a corner layout for dual-grid art, and means nothing to the others.
/// An image too small for `from` is an Error.
Generated generate(const Image& source, const Format& from, const Layout& to,
                   bool dual_grid = false);

} // namespace ghostline::sheets
