// The files of a game in the browser. resources/web holds the page.
#pragma once

#include "export/exported.h"
#include "formats/project_files.h"

namespace ghostline {

/// `player` is the WebAssembly, with its script beside it. `files` are the project's.
void add_site(Exported& exported, const Project& project, const std::vector<ProjectFile>& files,
              const std::filesystem::path& player);

} // namespace ghostline
