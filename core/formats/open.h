// Opens whatever a user names as a project.
#pragma once

#include "base/files.h"
#include "formats/project_folder.h"
#include "formats/source_link.h"

#include <optional>

namespace ghostline {

struct OpenedProject {
    Project project;
    std::vector<std::string> warnings;
    /// Empty for a file that was imported, which is never written back.
    std::optional<ProjectFolder> folder;
    /// Those that it was imported from.
    Paths imported_files;
    /// For a Tiled or LDtk file that is followed, and not copied.
    std::optional<SourceLink> link;
};

/// The files that a project was read from, which no output may replace.
Paths source_files(const std::optional<ProjectFolder>& folder, Paths imported_files);

/// `path` is a project's folder, its ghostline.json, or a file that can be imported.
OpenedProject open_project(const std::filesystem::path& path);

/// True for the names of files that `open_project` takes.
bool is_openable_file(const std::filesystem::path& path);

bool is_project_folder(const std::filesystem::path& path);

} // namespace ghostline
