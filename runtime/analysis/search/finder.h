// The route finder: a first route at once, then better ones. docs/route-finder.md explains it.
#pragma once

#include "stage/stage.h"
#include "stepping/effort.h"
#include "stepping/finding.h"

namespace ghostline {

enum class RouteStyle : std::uint8_t { fast, casual };

constexpr auto names_of(RouteStyle) {
    return names("fast", "casual");
}

/// What ghosts, promises and `solve` all spend, so that they agree: about eight seconds.
constexpr Work usual_polish = 100'000'000;
constexpr Work harder_polish = 4 * usual_polish;

struct RouteRequest {
    /// The search uses all of the stage's abilities, so compile it with `abilities_for` the style.
    RouteStyle style = RouteStyle::fast;
    /// Where the feet start, if not at the spawn.
    std::optional<Point> start;
    /// A route from before an edit. It is the first answer if it still works, and otherwise the
    /// search sets out from its beginning.
    Inputs earlier;
    /// Leaves alone as much of `earlier` as the first answer kept, however slow that is.
    bool keeps_beginning = false;
    /// The work to spend on improving the first route.
    Work polish = usual_polish;
    SearchDepth depth = SearchDepth::usual;
    /// Told of each better route and, until there is one, of each closer approach.
    std::function<void(const Finding&)> on_progress;
    ShouldStop should_stop;
    /// Threads to help. The answer is the same with any, or none.
    ShareOut share_out;

    /// It wants a first answer after an edit, and at once.
    bool is_mending() const { return depth == SearchDepth::glance && !earlier.empty(); }
};

/// The same request gives the same answer, unless it is stopped. Every route has been replayed.
Finding find_route(const Stage& stage, const RouteRequest& request = {});

/// A casual route has jump, wall jump, stomp, attacks and what the area teaches, as far as the area
/// allows them. With two buttons it has all the area's abilities, as they change what the same
/// presses do. A loadout and pickups come on top, in either style.
Abilities abilities_for(RouteStyle style, const Area& area);

/// The shortest of the area's kept routes that arrive from the spawn, cut off at the exit, or no
/// inputs. It is meant as a request's `earlier`.
Inputs best_kept_route(const Stage& stage, const Area& area);

/// "route found: 4.25 s", "no route found", "the area has no exit".
std::string describe(const Finding& finding);

/// A kept route may know a way that no search finds, or may lead a search astray. So this tries
/// each as the earlier route until one leads to a route: the request's own, the area's kept routes
/// that arrive from the spawn, and at last none. For a request from the spawn.
Finding find_casual_route_in(const Stage& stage, const Area& area, RouteRequest request);

/// The same in the request's style. A fast search starts from the shortest kept route.
Finding find_route_in(const Stage& stage, const Area& area, RouteRequest request);

} // namespace ghostline
