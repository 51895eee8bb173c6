// Tiled's Wang sets, and the terrains of its older versions, as autotile sets.
#pragma once

#include "formats/json_place.h"
#include "import/draft.h"

namespace ghostline::tiled {

/// A Wang set's property that lists the ids of its tiles for a cell that joins nothing. They have
/// no colour on any side, so Tiled drops them from the set itself.
constexpr std::string_view lone_tiles_property = "lone_tiles";

struct WangTerrain {
    /// The places of its tiles and meetings are still to be filled in: each has its id as its
    /// column, and as its row the bits of the flips that it is to be drawn with.
    Autotile autotile;
    Color color;
};

/// One for each colour that has tiles. `probabilities` are those of tiles, by id.
std::vector<WangTerrain> read_wang_sets(const JsonPlace& tileset,
                                        const std::map<int, double>& probabilities, Notes& notes);

/// Visits each entry of a tileset's `tiles`, which is a list or, in old JSON, an object by id.
void for_each_tile(const JsonPlace& tileset,
                   const std::function<void(int id, const JsonPlace& tile)>& visit);

constexpr FieldInfo tile_id_limits{.min = 0, .max = 0x0fff'ffff};

} // namespace ghostline::tiled
