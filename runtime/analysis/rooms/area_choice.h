// Finds the area to play.
#pragma once

#include "model/project.h"

namespace ghostline {

bool is_playable(const Area& area);

/// The first from place `from` on that has a spawn and is no draft, or null.
const Area* first_playable(const Project& project, std::size_t from = 0);

/// Letter case counts only when it is all that tells two areas apart. Throws an Error unless
/// exactly one has the name.
const Shared<Area>& area_named(const Project& project, const std::string& name);

} // namespace ghostline
