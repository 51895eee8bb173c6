// Traps: places that the hero can reach, and from which it can neither finish nor die.
#pragma once

#include "search/fights.h"

namespace ghostline {

struct Trap {
    /// Where the feet come to rest in it.
    Point place;
    /// All that a trapped hero can still get to, as strips of cells. In pixels.
    std::vector<Rect> region;
    /// From the spawn into it, and then a try at getting out.
    Inputs run;

    bool operator==(const Trap&) const = default;
    bool contains(Point feet) const;
};

struct TrapSurvey {
    std::vector<Trap> traps;
    /// Every floor can be left, whether or not it can be reached. That holds from any spawn, and
    /// with any more upgrades.
    bool is_open_everywhere = false;
    /// There were too many doubtful floors to look at them all.
    bool is_unfinished = false;
};

/// On the stage with that much won. `way_out` is a run from the spawn that may finish. While locks
/// are shut, a hero who could strike what opens one counts as free.
TrapSurvey find_traps(const Stage& stage, Won won, const Inputs& way_out,
                      const ShouldStop& should_stop);

} // namespace ghostline
