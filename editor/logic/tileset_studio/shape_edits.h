// The shapes of the open tileset's tiles: how placed tiles collide, and which are a set's slopes.
#pragma once

#include "tileset_studio/studio.h"

namespace ghostline {

/// A press of the collision tool at a pixel of the sheet. On another tile it selects that one. On
/// the selected tile it takes hold of a point within `reach`, or adds one, or with `deletes` takes
/// one away. The third point makes a shape, and a shape goes when it has too few.
void press_on_shape(Workspace& workspace, TilesetStudio& studio, Vec2 at, double reach,
                    bool deletes);

/// Part of the gesture that the press began. Points keep to the corners of the tile's pixels.
void drag_shape_point(Workspace& workspace, const TilesetStudio& studio, Vec2 at);

/// Null if none of the selected tiles has one.
const FreeShape* first_selected_shape(const Tileset& tileset, const TilesetStudio& studio);

// Each of these changes every selected tile.
void give_preset_shape(Workspace& workspace, const TilesetStudio& studio, CellShape preset);
void flip_tile_shapes(Workspace& workspace, const TilesetStudio& studio, Flip axis);
void clear_tile_shapes(Workspace& workspace, const TilesetStudio& studio);
void change_shape_surface(Workspace& workspace, const TilesetStudio& studio, Surface surface);

/// Makes the selected tile the open set's own for that shape. A whole cell makes it no slope.
void set_slope_tile(Workspace& workspace, const TilesetStudio& studio, CellShape shape);

} // namespace ghostline
