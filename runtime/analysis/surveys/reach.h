// The reach map: where a hero can get to with a stage's abilities.
#pragma once

#include "stepping/effort.h"
#include "stepping/lattice.h"

namespace ghostline {

struct ReachMap {
    Lattice lattice;
    /// By the lattice's index: whether the hero's body was seen in the cell.
    std::vector<bool> cells;
    /// Those that no run touched. A finer search might.
    std::vector<Id> coins_out_of_reach;
    std::vector<Id> exits_out_of_reach;

    bool reaches(Point pixel) const;
    /// The reached cells that meet `view`, joined along their rows. All in pixels.
    std::vector<Rect> strips(Rect view) const;
};

struct ReachRequest {
    /// Told of the map so far, each time that the search goes finer.
    std::function<void(const ReachMap&)> on_progress;
    ShouldStop should_stop;
};

/// With no spawn, nothing is in reach.
ReachMap map_reach(const Stage& stage, const ReachRequest& request = {});

} // namespace ghostline
