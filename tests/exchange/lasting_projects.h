// A small project for tests that edit it between two exports.
#pragma once

#include "model/project.h"

namespace ghostline::test {

/// One area, "Yard", whose layer "Ground" has a cell each of Moss, Rock and deadly Lava in its
/// bottom row. None has art.
Project yard_project();

constexpr Color moss_color = rgb(0x00aa00);
constexpr Color rock_color = rgb(0x777777);
constexpr Color lava_color = rgb(0xff4400);

std::vector<Terrain>& yard_terrains(Project& project, std::size_t area = 0);

/// Adds a tileset that is all one colour, with an autotile set called "all" on the tile `marked`.
Ref<Tileset> add_plain_tileset(Project& project, const std::string& name, Color color,
                               Point marked = {});

/// Adds a layer at the back of the first area, with one tile in its top left cell.
Layer& add_placed_layer(Project& project, const std::string& name, Ref<Tileset> tileset,
                        Point tile = {});

/// Adds a copy of the first area at that place in the order.
Area& add_area_copy(Project& project, std::size_t place, const std::string& name);

} // namespace ghostline::test
