// A stage flattened onto one lattice, whatever its layers and their grids.
#pragma once

#include "search/effort.h"
#include "search/lattice.h"

namespace ghostline {

enum class Feature : std::uint8_t {
    /// No part of a hero can be here: it is solid throughout, or beyond a wall or the bottom.
    blocked,
    /// Something in it can be stood on, at least at times.
    floor,
    /// Something in it can be clung to.
    wall,
    /// A killzone that stands still lies in it.
    hazard,
    /// A one-way floor runs right across it.
    one_way,
    exit,
};

using Features = Flags<Feature>;

/// A moving platform takes its rider from one cell to another. Both are by the lattice's index.
struct Ride {
    int to = 0;
    int from = 0;
    int ticks = 0;

    auto operator<=>(const Ride&) const = default;
};

struct TerrainMap {
    Lattice lattice;
    std::vector<Features> features;
    /// The cells with that feature.
    std::vector<int> exits;
    /// In order.
    std::vector<Ride> rides;

    bool has(int index, Feature feature) const { return features[index].has(feature); }
};

/// Unfinished, and of no use, if the effort is stopped.
TerrainMap map_terrain(const Stage& stage, const Lattice& lattice, Effort& effort);

/// True if no chain of open cells joins `start` to an exit. This alone proves there is no route.
bool is_walled_off(const TerrainMap& map, Point start, Effort& effort);

/// By the lattice's index: whether such a chain joins the cell to an exit or to `start`.
std::vector<bool> cells_joined_to_exits(const TerrainMap& map, Point start, Effort& effort);

} // namespace ghostline
