// A stage flattened onto one lattice, whatever its layers and their grids.
#pragma once

#include "stepping/effort.h"
#include "stepping/errands.h"
#include "stepping/lattice.h"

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
    /// A hero in it can go on upwards: on a slope or a ladder, in water or an updraught.
    lift,
    /// It would be blocked, but the hero can break what fills it.
    breakable,
    /// A killzone or a thin wall lies in it that an errand would take away.
    barred,
};

using Features = Flags<Feature>;

/// Something takes the hero from one cell to another. Both are by the lattice's index.
struct Ride {
    int to = 0;
    int from = 0;
    int ticks = 0;

    auto operator<=>(const Ride&) const = default;
};

/// Features that some cells have only while a bit of the progress is set, or only while it is not.
struct Barrier {
    Progress bit = 0;
    bool is_there_when_set = false;
    Rect cells;
    Features features;
};

struct TerrainMap {
    Lattice lattice;
    /// Without those of the barriers.
    std::vector<Features> features;
    /// The cells with that feature.
    std::vector<int> exits;
    /// On moving platforms, and by springs and teleporters. Both are in order.
    std::vector<Ride> rides;
    std::vector<Ride> links;
    bool has_teleporters = false;
    Errands errands;
    std::vector<Barrier> barriers;

    bool has(int index, Feature feature) const { return features[index].has(feature); }
    /// For an exit or a via that waits for a lock or a signal.
    bool is_shut(const Fixture& fixture, Progress progress) const {
        return fixture.response == Response::opens &&
               (errands.bit_of(fixture.entity) & progress) == 0;
    }

    /// With the barriers as they are then.
    TerrainMap after(Progress progress) const;
    /// With them as they are at the start, but for those bits, which may be either: nothing of
    /// theirs is in the way, and their exits are open.
    TerrainMap with_open(Progress bits) const;
    /// With those cells in place of its exits.
    TerrainMap leading_to(std::vector<int> cells) const;
};

/// Unfinished, and of no use, if the effort is stopped.
TerrainMap map_terrain(const Stage& stage, const Lattice& lattice, Effort& effort);

} // namespace ghostline
