// The numbers by which a scene stores a tile of a TileSet. Users paint with them, so a tile has the
// same in every export, and no other tile ever gets them.
#pragma once

#include "base/geometry.h"
#include "export/ledger.h"

namespace ghostline::godot {

/// What a cell of a TileMapLayer holds.
struct CellTile {
    int source = 0;
    Point coords;
    /// With the flips in its upper bits.
    int alternative = 0;
};

/// A sheet's sources are numbered 2n, the sheet itself, and 2n + 1, copies of its tiles.
constexpr int own_source(int sheet) {
    return 2 * sheet;
}
constexpr int copies_source(int sheet) {
    return 2 * sheet + 1;
}

struct TileArt {
    int sheet = 0;
    Point place;
    /// How many cells it takes among the copies. 0 if it is shown from the sheet itself.
    int frames = 0;

    auto operator<=>(const TileArt&) const = default;
};

/// Tells apart the tiles that have the same art. Its owner says what the numbers mean.
using TileRole = std::array<int, 4>;

struct AddressedTile {
    TileArt art;
    TileRole role{};
    CellTile address;
};

class TileAddresses {
public:
    /// `title` starts those of its pages.
    TileAddresses(Ledger& ledger, const std::string& title);

    /// How many copies lie in a row. `wanted` counts only for a new sheet.
    int columns(int sheet, int wanted = 1);

    CellTile address_of(const TileArt& art, const TileRole& role);

    /// The tiles of earlier exports that this one has not asked for.
    std::vector<AddressedTile> unasked() const;

private:
    struct Entry {
        CellTile address;
        bool is_asked = false;
    };

    void take(const TileArt& art, const TileRole& role, CellTile address);
    CellTile next_address(const TileArt& art);

    LedgerPage* tiles_page_;
    LedgerPage* columns_page_;
    std::map<std::pair<TileArt, TileRole>, Entry> entries_;
    /// The highest that each art has.
    std::map<TileArt, CellTile> last_addresses_;
    /// By sheet: how many cells of its copies are spoken for, row by row.
    std::map<int, int> cells_taken_;
};

} // namespace ghostline::godot
