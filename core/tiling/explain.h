// Says which tile or rule gave what is seen at a place, and why.
#pragma once

#include "tiling/tile_cache.h"

namespace ghostline {

struct Explanation {
    Id layer;
    /// Where the tile lies, in the area's pixels.
    Rect pixels;
    std::string what;
    std::string why;

    Id tileset;
    /// Its column and row on the tileset's own sheet. A generated tile has none.
    std::optional<Point> tile;
    /// For terrain, the name of its set.
    std::string autotile;
    /// For decoration.
    Id rule_set;
    RulePlace rule;
};

/// One for each tile over the pixel, from the front.
std::vector<Explanation> explain_at(TileCache& cache, const Project& project, const Area& area,
                                    Point pixel);

/// "joins N, E and NE", "stands alone".
std::string describe_mask(AutotileKind kind, int mask);

} // namespace ghostline
