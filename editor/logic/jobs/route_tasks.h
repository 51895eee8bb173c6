// The route finder's work, wrapped up to run in the background. Each task owns all that it reads.
#pragma once

#include "checks/advice.h"
#include "jobs/job.h"
#include "replay/trace.h"
#include "surveys/reach.h"

namespace ghostline {

/// A found route, or the closest approach, ready to draw.
struct FoundGhost {
    Finding finding;
    /// Has no samples if the area has no spawn or no exit.
    Trace trace;
    /// Only once the search has ended with no route.
    Advice advice;
};

struct GhostRequest {
    RouteStyle style = RouteStyle::fast;
    /// The last route that was found in the area. It gives a quick first answer, and has no say in
    /// the last, which is that of `solve` and `check`.
    Inputs earlier;
    Work polish = usual_polish;
    /// Goes on from `earlier` for much longer instead.
    bool is_harder = false;
    ShareOut share_out;
};

/// Shows a quick answer, and of the real search only what is better, until that is over.
void find_ghost(const Stage& stage, const Area& area, const GhostRequest& wanted,
                const Job<FoundGhost>::Publish& publish, const ShouldStop& should_stop);

} // namespace ghostline
