// What makes an area unplayable before any route is looked for.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// `stage` is the area's.
std::vector<std::string> layout_faults(const Project& project, const Area& area,
                                       const Stage& stage);

/// "the left door leads to an area that does not exist". Empty for a sound door, or no door.
std::string fault_of_door(const Project& project, const Area& area, const Entity& entity);

} // namespace ghostline
