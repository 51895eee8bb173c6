// How a kept route ends, for those who need nothing else of it. It may be an hour long.
#pragma once

#include "step/step.h"

namespace ghostline {

/// The state after a death, an exit, the last of the inputs or `most_ticks`.
State end_of_run(const Stage& stage, Point feet, const PackedInputs& inputs,
                 int most_ticks = INT32_MAX);

} // namespace ghostline
