// Tiled's files, XML or JSON, all in the shape of its JSON, so that one reader serves both.
#pragma once

#include "formats/json_text.h"

#include <filesystem>

namespace ghostline::tiled {

/// Any JSON passes through as it is. An Error names the file and the line.
Json read_document(const std::filesystem::path& path);

} // namespace ghostline::tiled
