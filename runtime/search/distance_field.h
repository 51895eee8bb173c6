// An estimate of the time from anywhere to an exit. It knows of walls, gravity and low ceilings,
// and nothing of momentum.
#pragma once

#include "search/repertoire.h"
#include "search/terrain_map.h"

namespace ghostline {

/// Sixteenths of a tick.
using Cost = std::int32_t;

constexpr Cost cost_of_tick = 16;

struct Estimate {
    Cost remaining = 0;
    /// How much of it one tick at the present velocity takes off, along each axis.
    Cost gain_across = 0;
    Cost gain_upright = 0;
};

/// What it costs to cross one cell.
struct CellCosts {
    Cost across = 0;
    Cost up = 0;
    Cost down = 0;
};

class DistanceField {
public:
    DistanceField() = default;
    /// `through_walls` gives a walled-off exit a direction too. Of no use if the effort is stopped.
    DistanceField(const TerrainMap& map, const Mobility& mobility, bool through_walls,
                  Effort& effort);

    Estimate at(const Body& body) const;

private:
    Lattice lattice_;
    CellCosts costs_;
    std::vector<Cost> remaining_;
};

} // namespace ghostline
