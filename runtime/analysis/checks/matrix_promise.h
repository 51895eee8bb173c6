// Holds an area to a promise about its whole matrix.
#pragma once

#include "checks/verdict.h"
#include "stepping/effort.h"

namespace ghostline {

/// "Every trip is always casual".
std::string describe(const Project& project, const Area& area, const EveryVariant& promise);

/// If it fails, the witness is the first variant that breaks it.
Verdict judge_matrix(const Project& project, const Area& area, const EveryVariant& promise,
                     const ShouldStop& should_stop);

} // namespace ghostline
