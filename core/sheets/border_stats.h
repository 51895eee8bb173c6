// What is normal in a set of tiles. The seam check has no idea of its own of how art should look:
// it tells texture from a fault by what the other tiles do in the same place.
#pragma once

#include "sheets/borders.h"

namespace ghostline::sheets {

/// What is known of one pixel on a border.
struct RowStats {
    /// Its colour is one of those that the inside of the terrain is textured with.
    bool is_texture = false;
    /// The row that it ends has one colour through the whole quarter.
    bool is_one_color = false;
    /// The row has one colour, or nothing but texture.
    bool ends_band = false;
    /// Other tiles have its colour at the same distance from the outline.
    bool is_familiar = false;
    /// In many other tiles this row is no band: the outline or the rim is uneven.
    bool is_uneven = false;
    /// The colour that nearly all borders like this one have here, if they agree.
    std::optional<Color> expected;
};

struct BorderStats {
    /// The other tiles are copies of one another here, so any difference is likely a slip.
    /// Art that is drawn freehand gets more leeway.
    bool is_exact = false;
    /// The most that one column of the quarter differs from the next, summed over the rows;
    /// or the step that most tiles have across their middle, if that is more.
    int roughness = 0;
    std::vector<RowStats> rows;
};

struct SheetStats {
    /// The least contrast that counts as another colour. It is lower in dim art.
    int visible = 0;
    /// How many rows a freehand outline may stray: one pixel of the art, however enlarged.
    int leeway = 1;
    std::vector<BorderStats> borders;
};

SheetStats stats_of(std::span<const Border> borders);

} // namespace ghostline::sheets
