// Puts an export on disk, beside whatever else is in its folder.
#pragma once

#include "base/files.h"
#include "export/exported.h"

namespace ghostline {

/// Replaces generated files, and removes those of the last export that this one lacks, unless they
/// have been edited. Every other file stays. It refuses, before writing anything, to replace one of
/// the project's `sources`.
void write_export(const Exported& exported, const std::filesystem::path& folder,
                  Paths sources = {});

bool holds_an_export(const std::filesystem::path& folder);

} // namespace ghostline
