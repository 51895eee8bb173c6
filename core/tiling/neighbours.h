// One area's terrain as the area next to it meets it.
#pragma once

#include "model/project.h"

#include <functional>

namespace ghostline {

/// What `area` has within `window`, once it is moved by `shift`.
Neighbour part_of(const Project& project, const Area& area, Point shift, Rect window);

/// Its shapes, and those of its placed tiles.
void for_each_shape_of(const Project& project, const Neighbour& part,
                       const std::function<void(const FreeShape&, Point origin)>& visit);

/// Whether each cell of one lies exactly on a cell of the other.
bool are_aligned(const Layer& a, const Layer& b);

/// The value on `layer` that has the same surface and shape, and if it can be the same name. 0 if
/// there is none.
int value_like(const CellsLayer& layer, const Terrain& terrain);

/// The area's layers, with the cells that collide next door added on their grids. Those that fit
/// no grid come as layers of their own.
std::vector<Layer> layers_with_neighbours(const Area& area);

/// For each cell next door that a cells layer's tiles could join up with, 1 more than its value.
Grid<std::uint32_t> cells_next_door(const Area& area, const Layer& layer);

} // namespace ghostline
