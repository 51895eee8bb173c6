// Terrain on its way to another layer, or through a mirror.
#pragma once

#include "model/project.h"
#include "model/terrain_pieces.h"

namespace ghostline {

/// The terrains of the layer with that id, in the template and in every area, as one layer. What is
/// free there is free everywhere.
CellsLayer terrains_everywhere(const Project& project, Id layer);

/// What the values painted on `source` are on `target`, which gains the shapes and the surfaces
/// that it lacks.
ValueMap adopt_terrains(const Project& project, Layer& target, const CellsLayer& source);

/// When a cell of that value becomes `scale` cells a side, the value of one of them. 0 if it lies
/// outside the cell's shape.
int part_of_cell(CellsLayer& layer, int value, int scale, Point part);

/// Turns slopes and belts round in their cells.
void mirror_terrains(CellsLayer& layer, Flip axis);

} // namespace ghostline
