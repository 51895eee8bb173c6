// Mends a kept route that an edit broke.
#pragma once

#include "search/finder.h"

namespace ghostline {

/// Keeps the beginning that still works and finds the rest anew, in the route's own manner if it
/// can: with no dash or slide if it had none, and casually if it was calm.
/// A route that still arrives comes back as it is.
Finding repair_route(const Stage& area_stage, const Route& route,
                     const ShouldStop& should_stop = {});

} // namespace ghostline
