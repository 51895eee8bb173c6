// The ids of a sheet's tiles. Tiled counts them row by row, so a wider sheet would give most of
// them another. Here each keeps the one that it was first exported with.
#pragma once

#include "export/ledger.h"
#include "sheets/sheet_geometry.h"

namespace ghostline::tiled {

class TileIds {
public:
    /// Row by row.
    explicit TileIds(Size cells = {}) : cells_(cells), growth_{cells} {}
    /// `sizes` has those that the sheet has had before.
    TileIds(Size cells, LedgerPage& sizes);

    /// Empty if the sheet does not hold that tile.
    std::optional<int> id_of(Point tile) const;

    /// The sheet's image, with its tiles in the order of their ids.
    Image arranged(const Image& image, const sheets::Geometry& geometry) const;

private:
    Size cells_;
    /// Each holds the one before. The tiles that it adds are counted after that one's.
    std::vector<Size> growth_;
};

} // namespace ghostline::tiled
