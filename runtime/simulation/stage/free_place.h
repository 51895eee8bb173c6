// Where a hero can be put down.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Feet for a standing hero near `pointer`: on top of whatever solid it is in.
Point free_place_near(const Stage& stage, Vec2 pointer);

/// The same, looking only upwards. If there is no room above, it is `feet`.
Point free_place_above(const Stage& stage, Point feet);

} // namespace ghostline
