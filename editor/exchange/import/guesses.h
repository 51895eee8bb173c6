// Sorting a file's layers, tiles and cells into subjects, each with a guess at its meaning.
#pragma once

#include "import/object_guesses.h"

namespace ghostline {

constexpr const char* exported_reason = "Ghostline exported it";

/// What a tileset says of one tile.
struct TileClues {
    std::string type;
    Properties properties;
    /// The name of its own image, in a collection.
    std::string look;
    /// From its top left corner.
    std::vector<DraftShape> colliders;
};

/// Adds the tile to the draft's, unless the tileset says nothing of use about it.
void guess_tile(Draft& draft, TileKey tile, const TileClues& clues);

std::size_t terrain_subject(Draft& draft, const Layer& layer, const std::string& name);

/// Counts a layer's placed tiles for their own subjects, and gives how many it has.
std::size_t count_for_subjects(Draft& draft, const Layer& layer);

/// Makes a subject of a layer of placed tiles, and counts its tiles for their own subjects.
DraftTileLayer tile_layer_subject(Draft& draft, const Area& area, const Layer& layer, Size cell,
                                  const LayerNames& names);

/// Weighs the guesses against each other, once all are made.
void settle_guesses(Draft& draft);

} // namespace ghostline
