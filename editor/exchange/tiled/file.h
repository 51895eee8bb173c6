// A Tiled file of any kind: a map, a world of maps, or a tileset.
#pragma once

#include "formats/json_place.h"
#include "import/draft.h"

#include <filesystem>

namespace ghostline::tiled {

/// `file` is a map, which gives one area; a world, which gives one for each of its maps; or a
/// tileset, which gives an empty area to paint in.
void read_file_into(Draft& draft, const JsonPlace& file, const std::filesystem::path& path);

} // namespace ghostline::tiled
