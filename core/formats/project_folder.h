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

    /// Saves over whatever is there, and removes every other item's file.
    void overwrite(const Project& project);
    /// The same, as `--force` asks, but refuses to replace a project that cannot be opened.
    void replace(const Project& project);

    /// Every file that it last read or wrote, art too.
    std::vector<std::filesystem::path> files() const;
    /// The JSON files and sounds that it last read or wrote, and any JSON files that have appeared
    /// among them, by name.
    std::set<std::string> documents() const;
    /// False if the file is gone, or is not as it was last read or written.
    bool is_as_remembered(const std::string& name) const;

    /// Takes note of a file as it now is on disk. False if it already knew it so.
    bool take_note(const std::string& name, std::string_view bytes);
    /// The same, but only if the file holds these very bytes. True if it does.
    bool recognise(const std::string& name, std::string_view bytes);

private:
    std::set<std::string> item_files() const;
    /// `before_change` may throw. It is not called if the folder holds just that project already.
    void write_over(const Project& project, const std::function<void()>& before_change);
    void add_removals(const std::vector<ProjectFile>& files,
                      std::vector<ProjectFile>& changes) const;
    void check_nothing_returns(const std::vector<ProjectFile>& changes) const;
    void write(std::vector<ProjectFile> changes);
    void write_one(const ProjectFile& change);

    std::filesystem::path path_;
    FileLayout layout_;
    /// The hash of each file, as last read or written.
    std::map<std::string, std::uint64_t> remembered_;
    /// The files that go when their items do. Art is the user's, and always stays.
    std::set<std::string> owned_;
};

} // namespace ghostline
