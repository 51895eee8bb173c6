// The .sketch format: an area as text, one character to a 16 px cell.
#pragma once

#include "model/project.h"

#include <string_view>

namespace ghostline {

/// A project with the built-in art whose one area is the sketch.
Project project_from_sketch(std::string_view text, const std::string& name);

} // namespace ghostline
