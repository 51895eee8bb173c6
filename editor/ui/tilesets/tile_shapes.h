// The shapes of tiles in the studio: on the sheet, and in the inspector.
#pragma once

#include "tileset_studio/studio.h"
#include "widgets/canvas_frame.h"

namespace ghostline {

/// Every tile's collision shapes and, with the collision tool, the points of the selected one's.
void draw_tile_shapes(const CanvasFrame& canvas, const Tileset& tileset,
                      const TilesetStudio& studio);

/// How the selected tiles collide when they are placed.
void inspect_tile_shapes(Workspace& workspace, TilesetStudio& studio, const Project& project,
                         const Tileset& tileset);

/// Which slope of the open set the one selected tile is.
void inspect_slope_tile(Workspace& workspace, const TilesetStudio& studio,
                        const Autotile& autotile);

} // namespace ghostline
