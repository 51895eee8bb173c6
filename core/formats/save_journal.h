// What makes a save of several files all or nothing. They are first written together as one file,
// which is removed once each is in its place. If it is found, a save was cut short.
#pragma once

#include "formats/project_files.h"

#include <map>

namespace ghostline {

class SaveJournal {
public:
    /// Empty if the folder has none.
    explicit SaveJournal(const std::filesystem::path& folder);

    static bool exists(const std::filesystem::path& folder);
    /// A file with no bytes is one to remove.
    static void begin(const std::filesystem::path& folder, const std::vector<ProjectFile>& files);
    static void end(const std::filesystem::path& folder);

    /// What the save had yet to write or remove, by name. A file that has changed since is left to
    /// stand.
    const std::map<std::string, std::string>& unwritten() const { return unwritten_; }

private:
    std::map<std::string, std::string> unwritten_;
};

} // namespace ghostline
