// Checks a project on several threads, for the commands that report its problems.
#pragma once

#include "checks/verdict.h"
#include "cli/output.h"

namespace ghostline::cli {

/// With 0 `threads`, one for each core. Fewer run if their searches could use too much memory.
ProjectCheck check_on_threads(const Project& project, int threads, Output& output);

} // namespace ghostline::cli
