// What a tour says of the game as a whole.
#pragma once

#include "checks/tour.h"

namespace ghostline {

/// That it can be finished, that no player can get where it cannot, and which areas nobody meets.
std::vector<Verdict> judge_game(const Project& project, const Tour& tour);

} // namespace ghostline
