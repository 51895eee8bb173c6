// Takes out of a route what it can do without.
#pragma once

#include "stepping/runner.h"

namespace ghostline {

/// A beam leaves in whatever did no harm, such as twitches of the stick. This takes out each press
/// and tick after `kept_ticks` without which `route` arrives as soon.
Inputs trim_route(Runner& runner, Inputs route, int kept_ticks);

} // namespace ghostline
