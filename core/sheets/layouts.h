// The well-known ways to arrange an autotile set on a sheet.
#pragma once

#include "sheets/sheet_geometry.h"

#include <span>
#include <string_view>

namespace ghostline::sheets {

/// In place of a mask, for a cell that holds no tile.
constexpr int unused_cell = -1;

/// The bits of a mask that mean something to a set of this kind.
int mask_for(AutotileKind kind, int marked);

struct Layout {
    std::string_view name;  ///< For files and the command line.
    std::string_view label; ///< For people.
    /// Never `dual_grid`: the art of a corner set decides that, not its layout.
    AutotileKind kind = AutotileKind::blob;
    Size cells;
    std::span<const int> masks; ///< Row by row.
    /// Its tiles are only ever cut into quarters, and the one with mask 0 is a mere preview.
    bool is_quartered = false;
    /// Its tiles with mask 0 may show plain background in place of an island.
    bool has_background_tile = false;

    int mask_at(Point cell) const { return masks[cell.y * cells.width + cell.x]; }
};

/// All of them. They live as long as the program, so their addresses can be kept and compared.
std::span<const Layout> layouts();

/// The Error for any other name lists the right ones.
const Layout& layout_named(std::string_view name);

/// The layout with all 47 tiles that suits an editor best: its neighbours on the sheet join up.
const Layout& full_layout();

/// The tiles of a layout whose first cell is at `origin`, one for each mask that it draws.
std::vector<AutotileTile> tiles_of(const Layout& layout, Point origin = {});

/// The block of the sheet that holds them all.
Rect cells_of(std::span<const AutotileTile> tiles);

/// Every mask that a complete set of this kind has, in rising order.
std::vector<int> masks_of(AutotileKind kind);

/// The kinds of art that a layout can hold, the usual one first.
std::vector<AutotileKind> kinds_of(const Layout& layout);

/// Everything needed to read an image as an autotile set.
struct Format {
    const Layout* layout = &full_layout();
    AutotileKind kind = layout->kind;
    Geometry geometry;

    bool operator==(const Format&) const = default;
    Size sheet_size() const { return geometry.sheet_size(layout->cells); }
};

/// Throws an Error that gives both sizes unless the image has every tile of the format.
void check_holds(const Image& image, const Format& format);

} // namespace ghostline::sheets
