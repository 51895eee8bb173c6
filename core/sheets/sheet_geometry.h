// Where the tiles of a sheet lie, and their pixels.
#pragma once

#include "image/image.h"
#include "model/tileset.h"

namespace ghostline::sheets {

struct Geometry {
    Size tile{16, 16};
    int margin = 0;  ///< Before the first column and the first row.
    int spacing = 0; ///< Between one tile and the next.

    bool operator==(const Geometry&) const = default;

    /// The pixels of the tile at a column and row.
    Rect source(Point cell) const {
        return rect_at(
            {margin + cell.x * (tile.width + spacing), margin + cell.y * (tile.height + spacing)},
            tile);
    }

    /// The size of a sheet of that many columns and rows, with the margin all round.
    Size sheet_size(Size cells) const {
        const Point end = source({cells.width - 1, cells.height - 1}).end();
        return {end.x + margin, end.y + margin};
    }
};

inline Geometry geometry_of(const Tileset& tileset) {
    return {tileset.tile_size, tileset.margin, tileset.spacing};
}

/// True if the whole of the tile is in the image.
bool has_tile(const Image& image, const Geometry& geometry, Point cell);

/// True if the tile is wholly transparent, or not wholly in the image.
bool is_blank(const Image& image, const Geometry& geometry, Point cell);

/// Replaces pixels, with no blending. Both rectangles must lie inside their images.
void copy_pixels(const Image& from, Rect part, Image& to, Point origin);

} // namespace ghostline::sheets
