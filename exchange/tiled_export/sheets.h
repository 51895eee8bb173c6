// The tilesets of an export to Tiled, each a .tsx beside its PNG.
#pragma once

#include "export/exported.h"
#include "tiling/skin.h"

#include <deque>

namespace ghostline::tiled {

struct WrittenSheet {
    /// Of the .tsx, from the export's folder.
    std::string file;
    Tileset tileset;
    Size cells;

    /// Empty if the image does not hold that tile.
    std::optional<int> id_of(Point tile) const;
    /// The tile that is exactly these pixels of the image.
    std::optional<int> id_at(Rect pixels) const;
};

class SheetWriter {
public:
    /// Writes every tileset of the project, and every set that is generated from one.
    SheetWriter(const Project& project, Exported& exported);

    /// Null if there is no such tileset.
    const WrittenSheet* of(const Shared<Tileset>* tileset) const;
    /// The sheet that a terrain's tiles come from. May be null.
    const WrittenSheet* of(const Shared<Tileset>* tileset, const std::string& autotile) const;

    const WrittenSheet& write(const Tileset& tileset, const Image& image);

    /// Returns the file's name from the export's folder.
    std::string write_image(const std::string& name, const Image& image);

private:
    Exported& exported_;
    FileNames names_;
    std::deque<WrittenSheet> sheets_;
    /// By tileset, and by the name of a generated set.
    std::map<std::pair<Id, std::optional<std::string>>, const WrittenSheet*> known_;
};

/// The tilesets that one map uses, in the order of their first gids.
class MapSheets {
public:
    std::uint32_t gid(const WrittenSheet& sheet, int id);
    const std::vector<std::pair<const WrittenSheet*, std::uint32_t>>& all() const {
        return firsts_;
    }

private:
    std::vector<std::pair<const WrittenSheet*, std::uint32_t>> firsts_;
    std::uint32_t next_ = 1;
};

} // namespace ghostline::tiled
