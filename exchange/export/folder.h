// Puts an export on disk, beside whatever else is in its folder.
#pragma once

#include "export/exported.h"

#include <filesystem>

namespace ghostline {

/// Replaces generated files, and removes those of the last export that this one lacks, unless they
/// have been edited. Every other file stays.
void write_export(const Exported& exported, const std::filesystem::path& folder);

bool holds_an_export(const std::filesystem::path& folder);

} // namespace ghostline
