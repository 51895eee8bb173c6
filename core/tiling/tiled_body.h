// A terrain's cells together with the placed tiles that show them.
#pragma once

#include "model/terrain_pieces.h"
#include "sheets/blob.h"

namespace ghostline {

/// A set is on one sheet, and its tiles are never flipped.
inline std::optional<Point> plain_tile(std::uint32_t packed, int sheet) {
    const PlacedTile tile = PlacedTile::unpack(packed);
    return packed != 0 && tile.sheet == sheet && tile.flips.empty() ? std::optional(tile.tile)
                                                                    : std::nullopt;
}

/// The lowest, as what lies on top of it is decoration.
inline std::uint32_t base_tile(const TilesLayer& placed, Point cell) {
    return placed.planes.empty() ? 0 : placed.planes.front().at(cell);
}

/// The cells that are of one terrain and show a tile for it.
struct TiledBody {
    const CellsLayer& painted;
    int value;
    const TilesLayer& placed;
    Rect cells;

    bool is_painted(Point cell) const {
        const Terrain* whole = find_whole(painted, painted.cells.at(cell));
        return whole != nullptr && whole->value == value;
    }
    bool has(Point cell) const { return base_tile(placed, cell) != 0 && is_painted(cell); }

    /// Past the edge of the area, the cells go on as they are at it.
    int mask_at(Point cell) const {
        int mask = 0;
        for (int bit = 0; bit < 8; ++bit) {
            const Point next = cell + blob::neighbours[bit];
            const Point inside{std::clamp(next.x, cells.x, cells.right() - 1),
                               std::clamp(next.y, cells.y, cells.bottom() - 1)};
            mask |= (has(inside) ? 1 : 0) << bit;
        }
        return blob::reduce(mask);
    }
};

} // namespace ghostline
