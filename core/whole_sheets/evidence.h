// Tells terrain from props that merely join up as terrain does.
//
// A framed window joins up as a box, a sign as a ledge, and the crown of a hill as the top of the
// ground. Each false set is a brush that the artist must delete, while a missed one takes one
// drag, so the fewer tiles a seed has, the more is asked of it.
#pragma once

#include "whole_sheets/seeds.h"

namespace ghostline::sheets {

/// The share of the outline where the art runs on into the next cell.
double share_running_on(const SheetTiles& sheet, const TileGroup& tiles);

/// How far inside its tiles the art begins at the top and the walls, as a share of a tile.
double mean_inset(const SheetTiles& sheet, const TileGroup& tiles);

/// For a block that few other tiles have joined.
bool is_evident_block(const SheetTiles& sheet, const Seed& block);

/// A ring must pass this even if other tiles join it.
bool is_evident_ring(const SheetTiles& sheet, const Seed& ring);

/// For a row that has ground to go under it.
bool is_evident_top(const SheetTiles& sheet, const Seed& row);

bool is_evident_ledge(const SheetTiles& sheet, const Seed& row);

/// For one top and its fill.
bool is_evident_pair(const SheetTiles& sheet, const Seed& pair);

} // namespace ghostline::sheets
