// Landings, and whether two of them are on the same floor or wall.
#pragma once

#include "search/runner.h"

namespace ghostline {

/// Standing on a floor, or clinging to a wall.
bool has_footing(const Hero& hero);

/// True if the tick between the two put the hero on a floor or a wall that it was not on.
bool has_landed(const Hero& before, const Hero& after);

/// True if both cling to one wall, ride one platform, or have a safe level walk between them.
bool share_footing(const Stage& stage, const Moment& a, const Moment& b);

} // namespace ghostline
