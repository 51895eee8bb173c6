// A way to tell that a game plays the same, to the bit, on two systems.
#pragma once

#include "model/project.h"

namespace ghostline {

/// A line for each kept route, and for each area and made-up play in it.
std::string hashes_of(const Project& project);

} // namespace ghostline
