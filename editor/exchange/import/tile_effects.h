// What the placed tiles of an imported layer are to the hero.
#pragma once

#include "import/cell_cutter.h"

#include <unordered_map>

namespace ghostline {

/// What a tile of one layer does, wherever it is. Its shapes are those that it has on cell 0, 0.
struct TileEffect {
    Meaning meaning = Meaning::scenery;
    /// Without any, it collides by filling its cell.
    bool has_shapes = false;
    std::vector<CellCut> cuts;
    /// Neither cells nor the tileset can hold these. Each has its surface.
    std::vector<DraftShape> loose;
    /// The tile's own, if it has one.
    std::optional<std::size_t> subject;
};

/// By packed tile.
using TileEffects = std::unordered_map<std::uint32_t, TileEffect>;

/// For each tile on the layer. Shapes that cells cannot hold are given to the tile in its tileset,
/// unless an earlier layer needs that tile to be something else. The layer is set to use those or
/// not, so that nothing collides twice.
TileEffects settle_tile_effects(Draft& draft, Layer& layer, const DraftTileLayer& source,
                                const CellCutter& cutter);

/// Whether a kind of tile keeps its meaning on a layer that is guessed to be scenery.
bool shows_through_scenery(const Guess& tile);

/// For a cell that the user has picked.
TileEffect effect_on_cell(const Draft& draft, const Layer& layer, const DraftTileLayer& source,
                          Point cell, std::uint32_t packed, const CellCutter& cutter);

/// Puts the settled shapes into the tilesets, with those that an export gave to unused tiles.
void give_tile_shapes(Draft& draft);

} // namespace ghostline
