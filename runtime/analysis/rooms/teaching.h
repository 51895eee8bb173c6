// What a player has been taught by the time that the game gets to an area.
#pragma once

#include "model/project.h"

#include <map>

namespace ghostline {

/// What the areas on every way to this one teach. It goes by where exits and doors lead, with the
/// project's seed.
Lessons taught_before(const Project& project, Id area);

/// The same for every area that the game gets to.
std::map<Id, Lessons> taught_before_each(const Project& project);

} // namespace ghostline
