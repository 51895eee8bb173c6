// Writing a project for a command, and saying so.
#pragma once

#include "formats/json_text.h"
#include "model/project.h"

namespace ghostline::cli {

/// A project that is there already is read first, so that the files of its areas are cleared away,
/// and so that a broken or newer one is never written over.
void write_project(const Project& project, const std::string& folder);

Json written_json(const Project& project, const std::string& path);
std::string written_text(const Project& project, const std::string& path);

} // namespace ghostline::cli
