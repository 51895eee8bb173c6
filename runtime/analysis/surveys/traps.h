// Traps: places that the hero can reach, and from which it can neither finish nor die. A lock
// on which a key can be wasted is one too.
#pragma once

#include "stepping/effort.h"
#include "stepping/fights.h"

namespace ghostline {

/// How a hero comes to spend a key on the wrong lock.
struct KeyWaste {
    Id lock;
    KeyColor color = KeyColor::gold;
    /// Where the run into it sets out from, with what it has and has done by then.
    Point start;
    Upgrades carried;
    HeadStart head_start;

    bool operator==(const KeyWaste&) const = default;
};

struct Trap {
    /// Where the feet come to rest in it.
    Point place;
    /// All that a trapped hero can still get to, as strips of cells. In pixels.
    std::vector<Rect> region;
    /// From the spawn into it, and then a try at getting out.
    Inputs run;
    /// On the stage with that much won, if there is any fighting.
    std::optional<WonFights> won;
    /// If it is a lock that leaves the hero with no key for the way on.
    std::optional<KeyWaste> waste;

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
    /// The locks can be opened in too many combinations to look at them all.
    bool has_untried_locks = false;
};

/// `way_out` is a run from the spawn that may finish. A player may fall in with any of the locks
/// open that they can get to open, and is free while they could strike what opens another.
TrapSurvey find_traps(const Stage& stage, const Inputs& way_out, const ShouldStop& should_stop);

} // namespace ghostline
