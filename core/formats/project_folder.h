// A project's folder on disk. It remembers what it read and wrote, so that a save touches only
// what changed here, and never replaces what changed there.
#pragma once

#include "formats/project_files.h"

#include <map>

namespace ghostline {

class ProjectFolder {
public:
    explicit ProjectFolder(std::filesystem::path path) : path_(std::move(path)) {}

    const std::filesystem::path& path() const { return path_; }

    LoadedProject load();

    /// Refuses, before writing anything, to replace a file that it has not seen as it is now.
    /// If it fails or is killed part way, the project opens wholly as it was, or as it is now.
    void save(const Project& project);

    /// Saves over whatever is there, as `--force` asks.
    void overwrite(const Project& project);

    /// Every file that it last read or wrote, art too.
    std::vector<std::filesystem::path> files() const;
    /// The JSON files as it last read or wrote them, by name.
    std::vector<std::string> documents() const;
    /// False if the file is gone, or is not as it was last read or written.
    bool is_as_remembered(const std::string& name) const;

    /// Takes note of a file as it now is on disk. False if it already knew it so.
    bool take_note(const std::string& name, std::string_view bytes);
    /// The same, but only if the file holds these very bytes. True if it does.
    bool recognise(const std::string& name, std::string_view bytes);

private:
    void write(const std::vector<ProjectFile>& files);
    void remove_unlisted(const std::vector<ProjectFile>& files);

    std::filesystem::path path_;
    /// The hash of each file, as last read or written.
    std::map<std::string, std::uint64_t> remembered_;
};

} // namespace ghostline
