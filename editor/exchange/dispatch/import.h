// Opens Tiled and LDtk files, as well as everything that formats/open.h does.
#pragma once

#include "formats/open.h"
#include "import/draft.h"

namespace ghostline {

/// Goes by the name alone.
bool is_foreign_file(const std::filesystem::path& path);

/// Reads a Tiled or LDtk file and those that it names. Nothing is written, and nothing is run.
Draft read_foreign(const std::filesystem::path& path);

/// A foreign file is imported with its guesses as they are, and the default tuning.
OpenedProject open_or_import(const std::filesystem::path& path);

} // namespace ghostline
