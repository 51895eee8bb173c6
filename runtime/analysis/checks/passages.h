// The ways in which a hero can get through an area to one of its ways out.
#pragma once

#include "search/finder.h"

namespace ghostline {

/// Exits that all lead to one place, a door or an opening.
struct WayOut {
    /// An empty id stands for the edges that are exits, and for the end of the last wave.
    std::vector<Id> entities;
};

/// `area` is as it is played.
std::vector<WayOut> ways_out_of(const Project& project, const Area& area);

/// Leaving by any other way kills.
Stage leaving_by(Stage stage, const WayOut& way);

/// With every upgrade and every key of the stage.
Upgrades with_everything(const Stage& stage, Upgrades carried);

/// What a run leaves the area with.
struct Loot {
    /// The upgrades that it picked up, and all the keys that it holds.
    Upgrades upgrades;
    /// The keys that it took and the locks that it opened, in order.
    std::vector<Id> spent;

    /// How many keys it took.
    Keys found;
    /// It has to step round a pickup. Any other keeps to its way, fetches one or opens a lock.
    bool is_deliberate = false;
    /// Empty where it takes a fight that is not known to be won.
    Inputs run;
    /// The upgrades, keys and locks that the run set off, in that order.
    std::vector<Id> errands;
    /// If it goes through an opening, and cannot get to where a hero is put down on the far side.
    std::optional<Entrant> entrant;

    /// They leave the hero with the same.
    bool operator==(const Loot& other) const {
        return upgrades == other.upgrades && spent == other.spent;
    }
};

struct Passage {
    /// A route or, if there is none, the closest approach.
    Finding finding;
    /// What the hero can leave with, if there is a route or a fight would open one.
    std::vector<Loot> loot;
};

struct PassageOptions {
    /// Off, as where no lock can be met afterwards, the loot leave keys out.
    bool keys_travel = false;
    /// A way round a pickup gets a full search, and not only a glance.
    bool looks_for_skips = false;
};

/// `stage` is that of `area`. `hint` is a route that may still work.
Passage find_passage(const Stage& stage, const Area& area, const Inputs& hint,
                     PassageOptions options, const ShouldStop& should_stop);

/// The stage as a hero finds it who has made the run, touched a checkpoint at `feet`, and died.
Stage respawned_after(const Stage& stage, const State& end_of_run, Point feet);

} // namespace ghostline
