// Takes out of a route what it can do without.
#pragma once

#include "stepping/runner.h"

namespace ghostline {

/// A beam leaves in whatever did no harm, such as twitches of the stick. This takes out each press
/// and tick after `kept_ticks` without which `route` arrives as soon, and passes `is_fit` if there
/// is one.
Inputs trim_route(Runner& runner, Inputs route, int kept_ticks,
                  const std::function<bool(const Inputs&)>& is_fit = {});

} // namespace ghostline
