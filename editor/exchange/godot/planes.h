// Godot holds one tile to a cell, so tiles that stack or overlap are dealt out over several
// TileMapLayers, in such a way that they cover each other as before.
#pragma once

#include "godot/tile_set_file.h"

namespace ghostline::godot {

struct Piece {
    Point cell;
    CellTile tile;
    /// What it covers, in the layer's pixels.
    Rect pixels;
    /// How far its TileMapLayer has to be from the grid.
    Vec2 shift;
};

class Planes {
public:
    /// `cells` are the layer's. With `leftwards`, each row is drawn from the right.
    Planes(Rect cells, int grid, bool leftwards = false);

    /// Over all earlier pieces.
    void stack(const Piece& piece);

    /// For a layer in which nothing overlaps.
    void put(Point cell, CellTile tile);

    /// From back to front, and never none. `offset` is where the layer's own pixels start.
    std::vector<Node> nodes(const std::string& tile_set, Point offset) const;

private:
    struct Plane {
        Vec2 shift;
        /// Its tiles overlap, so the order within it matters.
        bool is_sorted = false;
        Grid<std::uint8_t> taken;
        std::string data;
    };
    struct Stacked {
        Point cell;
        Rect pixels;
        std::size_t plane = 0;
    };

    std::vector<Stacked> overlapped_by(Rect pixels) const;
    bool is_drawn_before(Point cell, Point other) const;
    void write_cell(Plane& plane, Point cell, CellTile tile) const;

    /// The cell that Godot calls 0, 0.
    Point origin_;
    int grid_;
    bool leftwards_;
    std::vector<Plane> planes_;
    /// By squares of a few cells.
    std::map<Point, std::vector<Stacked>> stacked_;
};

} // namespace ghostline::godot
