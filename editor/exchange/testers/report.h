// What testers' files come to, area by area. The editor and `ghostline playtests` both show this.
#pragma once

#include "testers/jumps.h"

namespace ghostline {

struct TesterComment {
    Id tester;
    Point at;
    std::string text;
};

struct AreaReport {
    Id area;
    std::vector<TesterRun> runs;
    int clears = 0;
    int outdated = 0;
    int testers = 0;
    /// Of a clear from the area's start.
    std::optional<int> best_ticks;
    /// What it took a tester to clear it the first time, with every attempt.
    std::optional<int> median_ticks_to_clear;
    /// Nine runs in ten are no longer.
    int usual_longest_ticks = 0;
    std::vector<Vec2> deaths;
    /// Where the last attempt ended of each tester who never got out of it or, in a room,
    /// who stopped there for good.
    std::vector<Vec2> gave_up;
    std::vector<TesterComment> comments;
    AreaJumps jumps;
};

struct TesterReport {
    int testers = 0;
    /// One for each area of the project, in its order.
    std::vector<AreaReport> areas;
    /// Of what was left out.
    std::vector<std::string> warnings;

    /// Null if there is none.
    const AreaReport* find(Id area) const;
};

/// `testers` has a log for each. Without `counts_outdated`, only runs of today's levels count.
TesterReport report_on(const Project& project, const std::vector<PlayLog>& testers,
                       bool counts_outdated, const ShouldStop& should_stop = {});

/// "3 of 12 (25%)".
std::string describe_rate(int clears, std::size_t tries);
/// What the ghost's timing allows and what the testers did, in ticks. May be empty.
std::string describe_timing(const JumpFigures& jump);

} // namespace ghostline
