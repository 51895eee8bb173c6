// The art of a Tiled tileset as sheets of ours.
#pragma once

#include "formats/json_place.h"
#include "import/art_store.h"

namespace ghostline::tiled {

/// Where a tile is, among the project's tilesets.
struct TileSpot {
    std::size_t tileset = 0;
    Point tile;
    /// From its own pixels to ours, for a tileset that is drawn at the size of the grid.
    Vec2 stretch{1, 1};
};

/// One sheet or, for a collection of images, one for each size of tile.
class TileArt {
public:
    /// Adds the sheets to the draft's project. `cell` is the size of the map's cells.
    TileArt(const JsonPlace& tileset, const std::filesystem::path& file, Size cell, Draft& draft,
            ArtStore& art);

    /// Empty for an id that the tileset does not have.
    std::optional<TileSpot> find(int id) const;

    /// Among the project's tilesets. Empty for a collection with nothing in it.
    std::optional<std::size_t> first_sheet() const { return first_sheet_; }

private:
    std::optional<std::size_t> first_sheet_;
    /// Of a tileset that is one image.
    Size cells_;
    std::map<int, TileSpot> packed_;
};

/// Draws each tile with its flips in new rows under the tileset's sheet, and says where. A tile
/// with none, or with no room, stays where it is.
std::vector<Point> add_flipped(Tileset& tileset, const std::vector<std::pair<Point, Flips>>& tiles,
                               ArtStore& art);

/// The image of a tileset, a tile or an image layer, with its transparent colour made clear.
/// Empty if it has none.
std::optional<ProjectPath> read_image(const JsonPlace& owner, const std::filesystem::path& file,
                                      ArtStore& art);

} // namespace ghostline::tiled
