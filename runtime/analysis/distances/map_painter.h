// Marks what a stage holds on a terrain map.
#pragma once

#include "distances/terrain_map.h"

namespace ghostline {

struct MapPainter {
    TerrainMap& map;
    const Stage& stage;
    Effort& effort;

    Rect cells_under(const Box& box) const { return map.lattice.cells_under(pixels_under(box)); }
    void mark(Rect cells, Features features) const;
};

/// Its edges, cells and shapes.
void paint_terrain(const MapPainter& painter);

/// Its platforms, killzones, exits and devices. The terrain must be there already.
void paint_fixtures(const MapPainter& painter);

} // namespace ghostline
