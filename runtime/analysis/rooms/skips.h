// Finds the challenges of a trip that an upgrade lets the player leave out.
#pragma once

#include "rooms/matrix.h"

namespace ghostline {

/// Against the matrix's first loadout, whose cell for the trip must be worked out with the rest.
/// A platform is skipped if a casual route does without it and the first loadout's cannot. A
/// killzone is skipped if the first loadout's route passes close by it, and another's never does.
std::vector<Skip> find_skips(const Project& project, const Area& area, const Matrix& matrix,
                             std::size_t trip, const ShouldStop& should_stop);

/// "Wall jump skips the falling platform at 320, 160".
std::string describe(const Area& area, const Matrix& matrix, const Skip& skip);

} // namespace ghostline
