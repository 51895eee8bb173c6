// The tiles that one entity, or one type, wears.
#pragma once

#include "model/project.h"

namespace ghostline {

/// They are picked on the tileset's sheet. Art that is given to something resizable repeats.
bool edit_art(const Project& project, std::optional<EntityArt>& art, bool is_resizable);

} // namespace ghostline
