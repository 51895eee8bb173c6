// Which tiles a designer puts next to which, so that a choice among a set's variants can follow
// suit.
#pragma once

#include "model/tileset.h"

#include <functional>
#include <map>

namespace ghostline {

/// The tile of a set's sheet on a cell, if it has one that is to stay.
using TileAt = std::function<std::optional<Point>(Point cell)>;

class TileHabits {
public:
    /// Counts the tile on the cell, and those on its four sides.
    void note(Point cell, const TileAt& tile_at);

    /// Of the set's tiles that have the sides of `mask`, or the nearest to them, the likeliest
    /// beside those around the cell. So a pattern or a material goes on as it was. The set is not
    /// empty.
    Point choose(const std::vector<AutotileTile>& set, int mask, Point cell,
                 const TileAt& tile_at) const;

private:
    std::map<Point, int> uses_;
    /// By a tile, the way to its neighbour, and that neighbour.
    std::map<std::tuple<Point, Point, Point>, int> pairs_;
};

} // namespace ghostline
