// Finds the tiles of a set that do not join up, and those that are missing.
#pragma once

#include "sheets/borders.h"
#include "sheets/layouts.h"

#include <map>

namespace ghostline::sheets {

enum class Fault {
    outline, ///< One side is solid where the other is clear.
    band,    ///< A rim or a band of colour does not continue.
};

constexpr auto names_of(Fault) {
    return names("outline", "band");
}

/// Two tiles, by column and row, that can touch and do not match.
struct Seam {
    Point a;
    Point b;
    Side side = Side::east; ///< Where `b` lies from `a`.
    /// Only in a quartered layout: the west or north half of `a` meets the other half of `b`.
    bool is_between_halves = false;
    Fault fault = Fault::band;
    /// The pixels to mark, from the top or the left of the shared edge, in rising order.
    std::vector<int> positions;
};

/// A tile, and the seams that mending it would most likely close.
struct Finding {
    Point tile;
    std::vector<Seam> seams;
};

struct SeamReport {
    /// The worst first. Each seam is in only one.
    std::vector<Finding> findings;
    /// The masks that have no tile or only blank ones, in rising order.
    std::vector<int> missing;

    bool is_clean() const { return findings.empty() && missing.empty(); }
};

/// Puts each seam under the tile that is most to blame for it. `oddness` settles ties.
std::vector<Finding> blame(std::vector<Seam> seams, const std::map<Point, int>& oddness = {});

/// Checks any set, with its variants. `missing` counts every mask of `kind`.
SeamReport check_tiles(const Image& image, const Geometry& geometry, AutotileKind kind,
                       std::span<const AutotileTile> tiles);

/// The masks for which the layout has a tile, and the artist has left it blank.
std::vector<int> blank_masks(const Image& image, const Format& format);

/// Checks a sheet in a known layout. `missing` holds its blank masks.
SeamReport check_sheet(const Image& image, const Format& format);

} // namespace ghostline::sheets
