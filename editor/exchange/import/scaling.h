// Fits a project to cells of another size than the default movement is made for.
#pragma once

#include "model/project.h"

namespace ghostline {

constexpr int smallest_new_cell = 8;
constexpr int largest_new_cell = 64;

constexpr int usual_tile_size = 16;

/// Every length and speed, and the hero.
void scale_tuning(Project& project, double factor);

/// Makes every level, and all that moves in them, that much larger: cells of `from` px become cells
/// of `to`. Terrain art is stretched to fit. Placed tiles and decoration keep their size.
void change_cell_size(Project& project, int from, int to);

/// A new project with cells of that size, in which the hero is as many cells tall and jumps as
/// many. The terrain's art is stretched to fit; decorations, which cannot be, are left out.
Project with_cell_size(Project starter, int cell);

} // namespace ghostline
