// What makes a save of several files all or nothing. They are first written together as one file,
// which is removed once each is in its place. If it is found, a save was cut short.
#pragma once

#include "formats/project_files.h"

#include <map>

namespace ghostline {

bool has_journal(const std::filesystem::path& folder);

/// What the save had yet to write or remove, by name. A file that has changed since is left to
/// stand. Empty if the folder has no journal.
std::map<std::string, std::string> read_journal(const std::filesystem::path& folder);

/// A file with no bytes is one to remove.
void begin_journal(const std::filesystem::path& folder, const std::vector<ProjectFile>& files);
void end_journal(const std::filesystem::path& folder);

} // namespace ghostline
