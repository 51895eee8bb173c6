// The areas on which the studio shows its work.
#pragma once

#include "tileset_studio/studio.h"
#include "tiling/tile_cache.h"

namespace ghostline {

/// One shape in which each of the 47 cases occurs, painted with a set.
Area cases_board(const Tileset& tileset, const std::string& autotile);

/// A small shape that shows what a set is like.
Area sample_board(const Tileset& tileset, const Autotile& autotile);

/// The board, the scratch pad or the open area, as the studio asks.
Area preview_area(const Workspace& workspace, const TilesetStudio& studio);

/// Paints or erases a line of the scratch pad's cells.
void paint_scratch(TilesetStudio& studio, Point from, Point to, bool erases);

/// The cells of a preview at which the open rule matches.
struct RuleMatches {
    /// Where it puts tiles down.
    std::vector<Rect> used;
    /// Where its pattern fits, whatever chance, modulo, noise and earlier rules say.
    std::vector<Rect> fitting;
};
RuleMatches find_matches(TileCache& cache, const Project& project, const Area& area,
                         const TilesetStudio& studio, Rect visible);

} // namespace ghostline
