// A sheet of tiles, and the autotile sets marked on it.
#pragma once

#include "base/geometry.h"
#include "base/id.h"
#include "schema/field.h"
#include "schema/names.h"

#include <string>
#include <vector>

namespace ghostline {

/// The path of a file from the project's folder, which it never leaves.
struct ProjectPath {
    std::string path;

    auto operator<=>(const ProjectPath&) const = default;
};

/// Tiles are named by column and row, so a sheet that grows scrambles nothing.
constexpr int last_sheet_cell = 1023;

struct AutotileTile {
    /// The neighbours that it joins: see tiling/blob.h.
    int mask = 0;
    Point tile;
    /// How often it is chosen among the tiles with the same mask.
    int weight = 1;

    bool operator==(const AutotileTile&) const = default;
    static constexpr auto fields() {
        return std::tuple{
            field(&AutotileTile::mask, "mask").range(0, 255).required(),
            field(&AutotileTile::tile, "tile").range(0, last_sheet_cell).required(),
            field(&AutotileTile::weight, "weight").range(1, 1000),
        };
    }
};

/// What the masks of a set mean.
enum class AutotileKind {
    blob,      ///< The neighbours that a cell joins: 47 cases.
    edge,      ///< The same, but only the four sides: 16 cases.
    corner,    ///< The corners of a cell that terrain surrounds: 16 cases.
    dual_grid, ///< Tiles lie half a cell off the grid, and each corner is one cell: 16 cases.
};

constexpr auto names_of(AutotileKind) {
    return names("blob", "edge", "corner", "dual_grid");
}

/// Terrains ask for these by name, so any tileset with the same names reskins an area.
struct Autotile {
    std::string name;
    std::vector<AutotileTile> tiles;

    bool operator==(const Autotile&) const = default;
    static constexpr auto fields() {
        return std::tuple{field(&Autotile::name, "name").required(),
                          field(&Autotile::tiles, "tiles")};
    }
};

struct Tileset {
    Id id;
    std::string name;
    ProjectPath image;
    Size tile_size{16, 16};
    int margin = 0;
    int spacing = 0;
    std::vector<Autotile> autotiles;

    bool operator==(const Tileset&) const = default;
    static constexpr auto fields() {
        return std::tuple{
            field(&Tileset::id, "id").required(),
            field(&Tileset::name, "name").required(),
            field(&Tileset::image, "image").required(),
            field(&Tileset::tile_size, "tile_size").range(1, 8192),
            field(&Tileset::margin, "margin").range(0, 1024),
            field(&Tileset::spacing, "spacing").range(0, 1024),
            field(&Tileset::autotiles, "autotiles"),
        };
    }

    /// The pixels of the tile at a column and row.
    Rect source(Point tile) const {
        return rect_at({margin + tile.x * (tile_size.width + spacing),
                        margin + tile.y * (tile_size.height + spacing)},
                       tile_size);
    }
};

} // namespace ghostline
