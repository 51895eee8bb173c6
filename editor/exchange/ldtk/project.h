// Reads an LDtk project into a draft, with an area for each level of each world.
#pragma once

#include "formats/json_place.h"
#include "import/draft.h"

#include <filesystem>

namespace ghostline::ldtk {

void read_project(const JsonPlace& file, const std::filesystem::path& path, Draft& draft);

} // namespace ghostline::ldtk
