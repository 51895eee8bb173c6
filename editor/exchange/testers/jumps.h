// How testers did at each jump of the casual ghost's route, beside what the ghost's timing allows.
#pragma once

#include "stepping/timing.h"
#include "testers/replaying.h"

namespace ghostline {

struct JumpFigures {
    /// The ghost's feet, and its time from the landing before to this one.
    Vec2 from;
    Vec2 to;
    int ghost_ticks = 0;
    /// Of the ghost's press. Empty if it was thrown, or if the route is a tester's.
    std::optional<TimingWindow> window;

    int tries = 0;
    int clears = 0;
    /// The same time, for the testers who made it.
    std::optional<int> median_ticks;
    /// How many ticks before and after the ghost the middle 80% of the tries took off, by where
    /// they did and the ghost's speed. Empty for a jump from a standstill, and for fewer than three
    /// tries.
    std::optional<std::pair<int, int>> spread;
};

struct AreaJumps {
    /// No casual route was found, so they are those of the testers' fastest clear.
    bool are_a_testers = false;
    std::vector<JumpFigures> jumps;
};

/// `runs` are those in that area. Of a room, the trip that most of them took is judged.
AreaJumps jumps_of(const Project& project, const Area& area, const std::vector<TesterRun>& runs,
                   const ShouldStop& should_stop);

/// The value that is `share` of the way up them. Empty if there are none.
std::optional<int> quantile(std::vector<int> values, double share);

} // namespace ghostline
