// Whether an area can be left from each checkpoint. A respawn starts the area's clock again, so
// what moves is not where it was when the hero came by.
#pragma once

#include "checks/arrivals.h"

namespace ghostline {

/// The indices among the stage's triggers, with where the feet are put down.
std::vector<std::pair<std::uint32_t, Point>> checkpoints_of(const Arrival& arrival);

/// One for each checkpoint that fails, or one for them all. None if the area has no checkpoints.
std::vector<Verdict> judge_checkpoints(const std::vector<Arrival>& arrivals,
                                       const ShouldStop& should_stop);

} // namespace ghostline
