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

/// What a run leaves the area with.
struct Takings {
    /// The upgrades that it picked up, and all the keys that it holds.
    Upgrades upgrades;
    /// The keys that it took and the locks that it opened, in order.
    std::vector<Id> spent;

    bool operator==(const Takings&) const = default;
};

struct Passage {
    /// A route or, if there is none, the closest approach.
    Finding finding;
    /// What the hero can leave with, if there is a route or a fight would open one. Each of the
    /// first `ordinary_count` is that of a run that keeps to its way, fetches a pickup or opens a
    /// lock. For the rest it has to step round a pickup.
    std::vector<Takings> takings;
    std::size_t ordinary_count = 0;
};

/// `stage` is that of `area`. `hint` is a route that may still work. Unless `keys_travel`, because
/// no lock can be met afterwards, the takings leave keys out.
Passage find_passage(const Stage& stage, const Area& area, const Inputs& hint, bool keys_travel,
                     const ShouldStop& should_stop);

/// The stage as a hero finds it who has made the run, touched a checkpoint at `feet`, and died.
Stage respawned_after(const Stage& stage, const State& end_of_run, Point feet);

} // namespace ghostline
