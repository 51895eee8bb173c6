// The tiles of a sheet, measured once for the search for sets.
#pragma once

#include "sheets/joins.h"

#include <optional>
#include <span>
#include <vector>

namespace ghostline::sheets {

class SheetTiles {
public:
    /// Only `cells` are read, and they must lie in the image. All others count as blank.
    SheetTiles(const Image& image, const Geometry& geometry, Rect cells);

    /// Makes the cells outside `part` count as blank too.
    void keep_only(Rect part) { cells_ = cells_.clipped(part); }

    Rect cells() const { return cells_; }
    const TileLook& at(Point cell) const;

    /// The share of a tile that is neither transparent nor the sheet's backdrop, from 0 to 1.
    double ink(Point cell) const;
    bool is_blank(Point cell) const { return ink(cell) == 0; }

    /// Whether a tile has as much art as a role needs, and repeats where that role must.
    bool can_play(Point cell, int blob_mask) const;

    bool is_ink(Color color) const;

    /// Whether the next cell has art up against that side.
    bool touches(Point cell, const TileSide& side) const;

    /// Whether the art on that side of a tile runs on into the next cell.
    bool runs_on(Point cell, const TileSide& side) const;

    std::vector<MaskedLook> looks_of(std::span<const AutotileTile> tiles) const;

private:
    struct Summary {
        double ink = 0;
        int solid_sides = 0; ///< As bits of a mask.
        int inked_sides = 0;
        bool repeats_across = false;
        bool repeats_down = false;
    };

    Summary summary_of(const TileLook& look) const;
    std::size_t index_of(Point cell) const;

    Rect measured_;
    Rect cells_;
    std::vector<TileLook> looks_;
    std::vector<Summary> summaries_;
    std::optional<Color> backdrop_;
    TileLook blank_;
};

/// The pixel that is `depth` behind a side, and `along` it from the top or the left.
Color behind_side(const TileLook& look, const TileSide& side, int along, int depth);

/// The share of a side that is solid, from 0 to 1.
double solid_share(const TileLook& look, const TileSide& side);

/// The share of the solid pixels in `part` of a tile whose colours are not in `palette`.
double foreign_share(const TileLook& look, Rect part, std::span<const Color> palette);

/// Adds the solid colours in `part` of a tile, but for those that the palette all but has.
void add_colors(std::vector<Color>& palette, const TileLook& look, Rect part);

constexpr Rect whole_look{0, 0, look_size, look_size};

} // namespace ghostline::sheets
