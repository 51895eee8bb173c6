// Grows sets from their seeds, with the tiles nearby that fill their missing roles.
#pragma once

#include "whole_sheets/seeds.h"

#include <set>
#include <span>

namespace ghostline::sheets {

struct GrowingSet {
    TileGroup tiles;
    Seed seed;
    /// Those of its tiles that belong to an earlier set too.
    TileGroup borrowed;
};

/// Whether most of a seed's tiles lie beside a set and would give it roles that it lacks.
bool completes(const GrowingSet& set, const TileGroup& seed, const SheetTiles& sheet);

/// Adds rows, columns, holes and lone tiles, from among the cells that are not yet `taken`.
/// Where two sets want a tile, it goes to the one that it suits better.
void grow(std::span<GrowingSet> sets, const SheetTiles& sheet, std::set<Point>& taken);

} // namespace ghostline::sheets
