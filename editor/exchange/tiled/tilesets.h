// Tiled's tilesets: their art, and what they say of each tile.
#pragma once

#include "import/guesses.h"
#include "tiled/cell_data.h"
#include "tiled/classes.h"
#include "tiled/tile_art.h"

#include <deque>

namespace ghostline::tiled {

struct TiledTileset {
    TileArt art;
    std::string name;
    std::map<int, TileClues> facts;
    /// Which point of a tile object its position is: (0, 1) is the bottom left.
    Vec2 alignment{0, 1};
    /// Its tile objects are not stretched out of proportion.
    bool keeps_shape = false;
    /// One for each Wang colour, with no value or symbol yet.
    std::vector<Terrain> terrains;
};

/// What is shared between the maps of one import, so that each file is read once.
struct ImportContext {
    Draft& draft;
    ArtStore art{draft};
    Classes classes;
    std::map<std::filesystem::path, Json> templates;
    std::deque<TiledTileset> tilesets;
    std::map<std::filesystem::path, const TiledTileset*> tileset_files;
    std::map<std::string, Id> entity_types;
    /// Pictures of rotated objects, by a hash of what was drawn.
    std::map<std::uint64_t, EntityArt> rotated;
};

/// One that is written out in `file`. `cell` is the size of the map's cells.
const TiledTileset& read_tileset(const JsonPlace& tileset, const std::filesystem::path& file,
                                 Size cell, ImportContext& context);

/// One with a file of its own. If that is missing, its tiles are placeholders.
const TiledTileset& load_tileset(const std::filesystem::path& file, Size cell,
                                 ImportContext& context);

struct TileOfGid {
    const TiledTileset* tileset = nullptr;
    int id = 0;
    /// Empty if no tileset has that tile.
    std::optional<TileSpot> spot;
};

/// A map's tilesets, by their first gids.
using GidTable = std::map<Gid, const TiledTileset*>;

/// Its tileset is null if the gid is below them all.
TileOfGid look_up(const GidTable& table, Gid gid);

} // namespace ghostline::tiled
