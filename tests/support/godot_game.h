// A small Godot 4 game, written inside the tests.
#pragma once

#include "support/folders.h"

#include <vector>

namespace ghostline::test {

/// It has `player.tscn`, a box of 10 x 20 with its feet at its origin, and `tiles.tres`, whose
/// tiles are whole, one way, a slope, scenery, and solid on a layer that the player does not meet.
class GodotGame : public ScratchFolder {
public:
    GodotGame();

    /// `nodes` follow the root, and can name those two as "player" and "tiles". Returns the path.
    std::string scene(const std::string& name, std::string_view nodes,
                      std::string_view resources = "") const;
    /// `level.tscn`: a floor with a pit, the player, spikes in the pit, and a flag.
    std::string course() const;
};

/// Each is a column, a row, a tile and an alternative.
using GodotCells = std::vector<std::array<int, 4>>;

std::string tile_map_layer(const GodotCells& cells, std::string_view more = "");
std::string player_at(int x, int y, std::string_view more = "");

} // namespace ghostline::test
