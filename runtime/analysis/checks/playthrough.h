// One unbroken run through the game. The tour joins rooms at their ways in; this plays along such a
// way with the hero just as it comes through each opening, so that its inputs really get there.
#pragma once

#include "checks/tour.h"
#include "replay/trace.h"

namespace ghostline {

struct PlaythroughRequest {
    RouteStyle style = RouteStyle::fast;
    /// For all of its areas together.
    Work polish = 0;
    /// With none, it goes to the game's end. Otherwise it ends at the first such stop.
    std::function<bool(std::size_t stop)> is_goal;
    /// With none, any way may be taken.
    std::function<bool(const Link&, const Loot&)> may_take;
    /// Pickups that it steps round.
    std::function<bool(const Device&)> avoids;
    /// At a stop that is its goal it makes for this way out, as far as it gets.
    std::optional<WayOut> last_way;
};

/// The tour's quickest way to the goal by legs with a route, without the first stop. Each link
/// comes with the leg that it is of.
using TourPath = std::vector<std::pair<const Leg*, Link>>;

/// With `with_retries`, it may die to keep an upgrade.
std::optional<TourPath> path_to_goal(const Tour& tour, const PlaythroughRequest& request,
                                     bool with_retries);

Playthrough play_through(const TourSearches& searches, const Tour& tour,
                         const PlaythroughRequest& request = {});

/// In the world's pixels. While the hero is in an area that is not at that depth, it waits. Only
/// pickups, locks and teleporters are marked.
Trace world_trace(const Project& project, const Playthrough& run, int depth);

} // namespace ghostline
