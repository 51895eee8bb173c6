// One Tiled map, as an area of a draft.
#pragma once

#include "tiled/tilesets.h"

namespace ghostline::tiled {

/// Adds it to the context's draft.
void read_map(const JsonPlace& map, const std::filesystem::path& file, ImportContext& context);

} // namespace ghostline::tiled
