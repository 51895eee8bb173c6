// Where the edges of terrain run through a cell that is a slope or a half cell, or is next to one.
#pragma once

#include "model/shape.h"

#include <array>
#include <optional>

namespace ghostline {

/// The shapes of a cell and of those of its eight neighbours that it joins.
class CellOutline {
public:
    auto operator<=>(const CellOutline&) const = default;

    bool empty() const { return codes_[index({})] == 0; }
    /// `way` leads from the cell to a neighbour, or nowhere.
    std::optional<CellShape> at(Point way) const;
    void set(Point way, CellShape shape);

private:
    static constexpr int index(Point way) { return 3 * way.y + way.x + 4; }

    std::array<std::uint8_t, 9> codes_{};
};

/// A pixel of a set's tile for that blob mask.
struct TilePixel {
    int mask = 0;
    Point at;
};

/// For each pixel of the cell, row by row, the pixel of a square tile that is as deep under the
/// same kind of edge. Empty outside the shape. Up to 45° an edge is a floor or a ceiling.
std::vector<std::optional<TilePixel>> trace_edges(const CellOutline& outline, Size tile);

/// White where the shape is, and clear elsewhere.
Image silhouette_of(CellShape shape, Size tile);

} // namespace ghostline
