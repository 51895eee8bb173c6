// Tidies a route. A beam leaves in whatever did no harm: twitches of the stick, and idle ticks.
#pragma once

#include "search/runner.h"

namespace ghostline {

/// Takes out each press and tick after `kept_ticks` without which `route` arrives as soon.
Inputs trim_route(Runner& runner, Inputs route, int kept_ticks);

} // namespace ghostline
