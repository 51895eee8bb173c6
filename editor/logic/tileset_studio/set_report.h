// What is wrong with a set: in its own tiles, their frames, its slopes, its overhang, its cut lines
// and where it meets other sets.
#pragma once

#include "model/project.h"
#include "sheets/seams.h"

namespace ghostline {

/// A fault of one tile that is no seam between two.
struct TileRemark {
    Point tile;
    std::string words;
};

/// Tiles are columns and rows of the tileset's own sheet.
struct SetReport {
    /// A generated set misses no tiles.
    sheets::SeamReport seams;
    std::vector<TileRemark> remarks;
    std::vector<std::string> improvised;
    /// Why nothing could be checked. Usually empty.
    std::string obstacle;

    std::size_t faults() const {
        return seams.findings.size() + seams.missing.size() + remarks.size();
    }
};

SetReport check_set(const Project& project, const Tileset& tileset, const Autotile& autotile);

} // namespace ghostline
