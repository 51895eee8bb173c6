// A Tiled, LDtk or Godot file that stays the home of its levels. What only Ghostline knows of them
// is in a small link file beside it: corrections, tuning, settings, promises and kept routes.
#pragma once

#include "base/files.h"
#include "model/project.h"

namespace ghostline {

struct SourceLink {
    std::filesystem::path source;
    /// The source with its corrections, and with nothing else of the link file.
    Project as_imported;
    /// The link file's text, and that text as it was on disk. Both are empty if there is none.
    std::string text;
    std::string text_on_disk;
    /// The files that the source names and that were not there, apart from images.
    Paths missing;
};

/// The key of the link file under which an import keeps its corrections.
constexpr std::string_view import_key = "import";

/// `world.ldtk.ghostline` for `world.ldtk`.
std::filesystem::path link_file_of(const std::filesystem::path& source);

/// Throws an Error that names the link file, if that makes no sense.
Project linked_project(const SourceLink& link, std::vector<std::string>& warnings);

/// The names of the levels that it has promises or routes for, and that the source has lost.
std::vector<std::string> lost_levels(const SourceLink& link);

/// The link whose project is as like `edited` as a link file can make it. What it has for an area
/// that the source has lost stays.
SourceLink with_edits(SourceLink link, const Project& edited);

/// Refuses to replace a file that has changed since it was read.
void write_link_file(SourceLink& link);

} // namespace ghostline
