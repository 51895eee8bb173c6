// The areas on which the studio shows its work, and what it finds wrong with a set.
#pragma once

#include "sheets/seams.h"
#include "tileset_studio/studio.h"
#include "tiling/tile_cache.h"

namespace ghostline {

/// One shape in which each of the 47 cases occurs, painted with a set.
Area cases_board(const Tileset& tileset, const std::string& autotile);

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

/// The faults of a set. Tiles are columns and rows of the tileset's own sheet.
struct SetReport {
    sheets::SeamReport seams;
    std::vector<std::string> improvised;
    /// Why nothing could be checked. Usually empty.
    std::string obstacle;

    std::size_t faults() const { return seams.findings.size() + seams.missing.size(); }
};

SetReport check_set(const Project& project, const Tileset& tileset, const Autotile& autotile);

} // namespace ghostline
