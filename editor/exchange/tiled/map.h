// Tiled maps as the areas of a draft.
#pragma once

#include "tiled/tilesets.h"

#include <filesystem>

namespace ghostline::tiled {

/// Adds it to the context's draft.
void read_map(const JsonPlace& map, const std::filesystem::path& file, ImportContext& context);

/// `file` is a map, which gives one area; a world, which gives one for each of its maps; or a
/// tileset, which gives an empty area to paint in.
void read_file_into(Draft& draft, const JsonPlace& file, const std::filesystem::path& path);

} // namespace ghostline::tiled
