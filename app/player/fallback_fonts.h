// Letters that the built-in typeface lacks come from the machine's own fonts.
#pragma once

#include "image/font.h"
#include "model/project.h"

namespace ghostline {

/// Adds what the project's names and labels need, as far as it is installed.
void add_fallback_fonts(Font& font, const Project& project);

} // namespace ghostline
