// The borders of a set's tiles, and which of them can ever meet on a map.
#pragma once

#include "sheets/pieces.h"
#include "sheets/sheet_geometry.h"

#include <span>

namespace ghostline::sheets {

/// Where the second tile of a pair lies from the first.
enum class Side { east, south };

constexpr auto names_of(Side) {
    return names("east", "south");
}

/// What runs across a border.
enum class Crossing {
    fill,       ///< Only terrain.
    rim,        ///< A straight edge of the terrain.
    inner,      ///< A rim that ends at once, in an inner corner.
    outside,    ///< The empty ground along a rim, on a dual grid.
    background, ///< Only empty ground, on a dual grid.
};

/// One side of one quarter of a tile.
struct Border {
    Point tile;
    Side side = Side::east;
    /// Whether the tile is the first of its pairs, so that this border faces `side`.
    bool leads = true;
    /// True for the cuts through a tile that is only ever used in quarters.
    bool is_cut = false;
    /// Where it starts along the tile's side, in pixels.
    int start = 0;
    Crossing crossing = Crossing::fill;
    /// The quarter, premultiplied and turned so that the border is its first column. A row is
    /// then a line of pixels that runs into the border.
    Image rows{Size{}};
    /// The contrast across the middle of the tile, which no quarter shows, summed over the rows.
    /// It is that of the sharper half, because the joints of brickwork are staggered.
    int middle_step = 0;

    int length() const { return rows.size().height; }
    int depth() const { return rows.size().width; }
    Color at(int row) const { return rows.at({0, row}); }
};

/// Two borders that can meet, as indices.
struct Contact {
    std::size_t first = 0;
    std::size_t second = 0;
};

struct Borders {
    std::vector<Border> all;
    std::vector<Contact> contacts;
};

/// Every tile must lie in the image.
Borders borders_of(const Image& image, const Geometry& geometry, AutotileKind kind,
                   std::span<const AutotileTile> tiles);

/// For blob tiles that are cut into quarters, each of which can meet any that suits it.
Borders quartered_borders_of(const Image& image, const Geometry& geometry,
                             std::span<const AutotileTile> tiles);

} // namespace ghostline::sheets
