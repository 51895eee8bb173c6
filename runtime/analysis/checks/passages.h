// The ways in which a hero can get through an area to one of its ways out.
#pragma once

#include "search/finder.h"

namespace ghostline {

/// Exits that all lead to one place, or a door.
struct WayOut {
    /// An empty id stands for the edges that are exits, and for the end of the last wave.
    std::vector<Id> entities;
};

/// `area` is as it is played.
std::vector<WayOut> ways_out_of(const Project& project, const Area& area);

/// Leaving by any other way kills.
Stage leaving_by(Stage stage, const WayOut& way);

struct Passage {
    /// A route or, if there is none, the closest approach.
    Finding finding;
    /// What the hero can have picked up on the way, if there is a route or a fight would open one.
    /// Of the first `ordinary_sets`, each is that of a run that keeps to its way or fetches a
    /// pickup. For the rest it has to step round one.
    std::vector<Upgrades> upgrade_sets;
    std::size_t ordinary_sets = 0;
};

/// `stage` is that of `area`. `hint` is a route that may still work.
Passage find_passage(const Stage& stage, const Area& area, const Inputs& hint,
                     const ShouldStop& should_stop);

/// All that the run picks up, whether or not the stage's moveset has a use for it.
Upgrades upgrades_taken(const Stage& stage, const Inputs& inputs);

} // namespace ghostline
