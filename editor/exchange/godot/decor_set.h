// The TileSet of all placed tiles and rules' tiles on one size of grid. It has no collision.
#pragma once

#include "godot/planes.h"

namespace ghostline::godot {

/// A tile as Ghostline draws it.
struct Decoration {
    Point art;
    /// The cell that holds it in Godot.
    Point cell;
    Rect pixels;
    Flips flips;
    std::uint8_t alpha = 255;
};

class DecorSet {
public:
    DecorSet(Bundle& bundle, int grid);

    const std::string& path() const { return file_.path(); }

    /// Makes the tiles of a tileset available, and its autotiles as terrains.
    void include(const Project& project, const Tileset& tileset);

    /// For an included tileset. Empty if its image does not reach that tile.
    std::optional<Piece> piece(const Tileset& tileset, const Decoration& decoration);

    /// With the tiles that earlier exports had, too.
    void write();

private:
    struct Included {
        int sheet = 0;
        /// Of a tile that is simply placed on its cell.
        Values standing;
        /// The first that was declared for each column and row.
        std::map<Point, std::optional<CellTile>> plain_tiles;
    };

    std::optional<CellTile> plain_tile(Included& included, Point art);
    void add_terrain(Included& included, const Tileset& tileset, const Autotile& autotile,
                     const Skin& skin);

    int grid_;
    TileSetFile file_;
    std::map<Id, Included> included_;
};

} // namespace ghostline::godot
