// The route finder's work, wrapped up to run in the background. Each task owns all that it reads.
#pragma once

#include "jobs/job.h"
#include "replay/trace.h"
#include "search/check.h"
#include "search/reach.h"
#include "search/timing.h"

namespace ghostline {

using TimingWindows = std::vector<TimingWindow>;

/// A found route, or the closest approach, ready to draw.
struct FoundGhost {
    Finding finding;
    /// Has no samples if the area has no spawn or no exit.
    Trace trace;
    /// Of a route; an approach has none.
    TimingWindows windows;
};

/// `earlier` is the last route that was found in the area.
Job<FoundGhost>::Task ghost_task(Shared<Stage> stage, Shared<Area> area, RouteStyle style,
                                 Inputs earlier, Work polish);

Job<ReachMap>::Task reach_task(Shared<Stage> stage, Abilities abilities);
Job<TimingWindows>::Task windows_task(Shared<Stage> stage, Shared<Route> route);
Job<Finding>::Task repair_task(Shared<Stage> stage, Shared<Route> route);
Job<AreaCheck>::Task check_task(Project project, Shared<Area> area);

} // namespace ghostline
