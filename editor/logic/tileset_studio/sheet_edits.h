// Changes to the open sheet: its marks and its pixels.
#pragma once

#include "tileset_studio/studio.h"

namespace ghostline {

/// The column and row under a pixel of the sheet. Empty in a gutter, or off the whole tiles.
std::optional<Point> tile_under(const Tileset& tileset, const Image& image, Point pixel);

/// The part of a tile that stands for a bit of its mask, or with no bit for the tile itself.
/// Empty for a bit that means nothing to the kind.
Rect mark_region(AutotileKind kind, Rect tile, std::optional<int> bit);

/// Why the open sheet cannot be drawn on. Empty if it can.
std::string drawing_obstacle(const Project& project, const Tileset& tileset);

/// Uses the studio's tool along a line of the sheet's pixels, as part of a gesture.
/// `is_secondary` clears marks and erases pixels.
void use_sheet_tool(Workspace& workspace, TilesetStudio& studio, Point from, Point to,
                    bool is_secondary);

/// Adds clear tiles to the right and below.
void grow_sheet(Workspace& workspace, const Tileset& tileset, Size tiles);

/// The image's most used colours, dark to light within each hue.
std::vector<Color> palette_of(const Image& image, std::size_t most);

} // namespace ghostline
