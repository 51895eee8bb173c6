// A check as a JUnit report, which most CI services can show.
#pragma once

#include "checks/verdict.h"

namespace ghostline::cli {

/// A suite for each area and one for the game, with a case for each result.
std::string format_junit(const Project& project, const ProjectCheck& check);

} // namespace ghostline::cli
