// Play-test files for tests.
#pragma once

#include "game/play_log.h"

namespace ghostline::test {

/// One tester's, who played each script from the start of the first area, and pinned the comment
/// there unless it is empty.
PlayLog play_log_of(const Project& project, Id tester, const std::vector<Inputs>& scripts,
                    const std::string& comment = "");

} // namespace ghostline::test
