// The tilesets of an export to Tiled, each a .tsx beside its PNG.
#pragma once

#include "export/exported.h"
#include "export/ledger.h"
#include "sheets/sheet_geometry.h"
#include "tiling/skin.h"

#include <deque>

namespace ghostline::tiled {

/// The ids of a sheet's tiles. Tiled counts them row by row, so a wider sheet would give most of
/// them another. Here each keeps the one that it was first exported with.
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

struct WrittenSheet {
    /// Of the .tsx, from the export's folder.
    std::string file;
    Tileset tileset;
    TileIds ids;
    /// Of the image as it is written.
    Size cells;

    /// Empty if the image does not hold that tile.
    std::optional<int> id_of(Point tile) const { return ids.id_of(tile); }
    /// The tile that is exactly these pixels of the image.
    std::optional<int> id_at(Rect pixels) const;
};

class SheetWriter {
public:
    /// Writes every tileset of the project, and every set that is generated from one.
    SheetWriter(const Project& project, Exported& exported, Ledger& ledger);

    /// Null if there is no such tileset.
    const WrittenSheet* of(const Shared<Tileset>* tileset) const;
    /// The sheet that a terrain's tiles come from. May be null.
    const WrittenSheet* of(const Shared<Tileset>* tileset, const std::string& autotile) const;

    /// A sheet whose one tile is all those, as a Tiled object shows only one.
    const WrittenSheet& joined(const Project& project, const Tileset& tileset, Rect tiles);

    /// For a sheet whose tiles are already in the order of their `ids`, which are otherwise row by
    /// row. A `key` always gets the same file.
    const WrittenSheet& write(const std::string& key, const Tileset& tileset, const Image& image,
                              const std::optional<TileIds>& ids = {});

    /// Returns the file's name from the export's folder.
    std::string write_image(const std::string& key, const std::string& name, const Image& image);

private:
    const WrittenSheet& write_art(const std::string& key, const Tileset& tileset,
                                  const Image& image);

    Exported& exported_;
    Ledger& ledger_;
    std::deque<WrittenSheet> sheets_;
    /// By tileset, and by the name of a generated set.
    std::map<std::pair<Id, std::optional<std::string>>, const WrittenSheet*> known_;
    std::map<std::string, const WrittenSheet*> joined_;
};

/// The tilesets that one map uses. Each keeps its first gid, unless it grows into another's.
class MapSheets {
public:
    /// `ranges` has the gids that sheets were given before: the first, and how many.
    explicit MapSheets(LedgerPage& ranges) : ranges_(ranges) {}

    std::uint32_t gid(const WrittenSheet& sheet, int id);

    /// By their first gids.
    const std::map<int, const WrittenSheet*>& all() const { return sheets_; }

private:
    int first_gid_for(const WrittenSheet& sheet);

    LedgerPage& ranges_;
    std::map<const WrittenSheet*, int> firsts_;
    std::map<int, const WrittenSheet*> sheets_;
};

} // namespace ghostline::tiled
