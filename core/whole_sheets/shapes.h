// The shapes that artists draw their tiles in, as cells with blob masks.
#pragma once

#include "model/tileset.h"

#include <span>
#include <vector>

namespace ghostline::sheets {

using TileGroup = std::vector<AutotileTile>;

/// The masks of the tiles of a box that the search looks for by name.
constexpr int top_left_role = 28;
constexpr int top_role = 124;
constexpr int left_role = 31;
constexpr int fill_role = 255;
constexpr int right_role = 241;
constexpr int bottom_role = 199;

/// A piece of terrain drawn as it would be on a map: each cell joins those next to it.
TileGroup terrain_shape(std::span<const Point> cells);

/// A rectangle of terrain. One cell high it is a ledge, and one cell wide a column.
TileGroup box_shape(Size size);

/// Terrain round a rectangular hole, `size` across with its border. At 2 x 2 the hole is a
/// point, and the tiles are the four inner corners.
TileGroup hole_shape(Size size);

/// The top rows of a box.
TileGroup top_shape(Size size);

/// A square `arm` cells wide, with an arm of that width and of `length` cells on each side.
TileGroup cross_shape(int arm, int length);

/// The shape with its first cell at `origin`. A `stride` of 2 leaves a cell between its tiles.
TileGroup placed(TileGroup shape, Point origin, int stride = 1);

bool has_mask(const TileGroup& tiles, int mask);

/// Whether the tiles lie round a hole of one cell.
bool is_ring(const TileGroup& tiles);

/// There must be at least one tile.
Rect bounds_of(const TileGroup& tiles);

} // namespace ghostline::sheets
