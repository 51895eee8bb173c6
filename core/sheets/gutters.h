// The ways that a grid of tiles can lie on an image, going by its size and its gutters: the margin
// and the spacing.
#pragma once

#include "sheets/sheet_geometry.h"

#include <optional>

namespace ghostline::sheets {

/// What the artist has said about a sheet. It is believed, whatever the pixels show.
struct KnownGeometry {
    std::optional<Size> tile;
    std::optional<int> margin;
    std::optional<int> spacing;

    /// With no gutters but those that were stated.
    Geometry geometry_with(Size size) const {
        return {size, margin.value_or(0), spacing.value_or(0)};
    }
};

/// The columns of pixels of an image, or its rows.
struct Lines {
    /// The colour of each line that has only one.
    std::vector<std::optional<Color>> plain;
    /// Whether each line is the same as the one before it.
    std::vector<bool> repeats;
};

struct ImageLines {
    Lines columns;
    Lines rows;
};

ImageLines lines_of(const Image& image);

/// True if the lines from `from` up to `to` are all of one colour.
bool is_plain(const Lines& lines, int from, int to);

/// Every geometry whose `cells` fill the image and leave no art in the gutters.
/// With a known tile size they need not fill it.
std::vector<Geometry> fitting_geometries(const ImageLines& lines, Size cells,
                                         const KnownGeometry& known);

/// Templates often rule a line round each tile, which looks like a gutter but is part of the tile.
/// Gives the geometry with such lines taken in, and any other unchanged.
Geometry with_ruled_lines(const ImageLines& lines, Size cells, const Geometry& geometry);

/// Artists nearly always choose a multiple of 8.
bool is_usual_size(Size tile);

} // namespace ghostline::sheets
