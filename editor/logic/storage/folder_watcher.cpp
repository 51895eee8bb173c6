#include "storage/folder_watcher.h"

#include "base/error.h"
#include "base/os.h"
#include "dispatch/import.h"

namespace ghostline {
namespace {

Paths watched_files(const Workspace& workspace) {
    const ProjectFolder* folder = workspace.folder();
    if (folder == nullptr) {
        return workspace.sources();
    }
    Paths files;
    for (const std::string& name : folder->documents()) {
        files.push_back(folder->path() / name);
    }
    return files;
}

std::uint64_t hash_stamps(const Workspace& workspace) try {
    std::uint64_t hash = 0;
    for (const std::filesystem::path& file : watched_files(workspace)) {
        hash = hash_of(hash, hash_bytes(file.string()), os::file_stamp(file));
    }
    return hash;
} catch (const Error& error) {
    return hash_bytes(error.what());
}

} // namespace

std::optional<DiskConflict> FolderWatcher::advance(Workspace& workspace, double seconds) {
    waited_ += seconds;
    const bool is_linked = workspace.link() != nullptr;
    if (waited_ < (is_linked ? linked_interval_seconds : interval_seconds) ||
        (workspace.folder() == nullptr && !is_linked) || workspace.document().in_gesture()) {
        return std::nullopt;
    }
    waited_ = 0;
    // A pull writes several files, so nothing is read until they have been still for an interval.
    const std::uint64_t stamps = hash_stamps(workspace);
    if (std::exchange(seen_, stamps) != stamps || std::exchange(handled_, stamps) == stamps) {
        return std::nullopt;
    }
    return look(workspace);
}

std::optional<OpenedProject> FolderWatcher::read_if_changed(const Workspace& workspace) {
    if (const ProjectFolder* folder = workspace.folder()) {
        const auto is_known = [&](const std::string& name) {
            return folder->is_as_remembered(name);
        };
        return std::ranges::all_of(folder->documents(), is_known)
                   ? std::nullopt
                   : std::optional(open_project(folder->path()));
    }
    const SourceLink& link = *workspace.link();
    OpenedProject theirs = open_or_import(link.source);
    // LDtk takes its levels' files away before it writes them again.
    for (const std::filesystem::path& file : theirs.link->missing) {
        if (std::ranges::count(link.missing, file) == 0) {
            throw Error(file.string(), "the file is missing");
        }
    }
    const auto told = std::exchange(warnings_, theirs.warnings);
    std::erase_if(theirs.warnings, [&](const std::string& warning) {
        return !told || std::ranges::count(*told, warning) > 0;
    });
    return theirs;
}

std::optional<DiskConflict> FolderWatcher::look(Workspace& workspace) {
    problem_.clear();
    try {
        std::optional<OpenedProject> theirs = read_if_changed(workspace);
        if (!theirs) {
            return std::nullopt;
        }
        std::vector<Conflict> conflicts =
            merge(workspace.saved_project(), workspace.project(), theirs->project, true).conflicts;
        if (!conflicts.empty()) {
            return DiskConflict{std::move(*theirs), std::move(conflicts)};
        }
        if (theirs->project != workspace.saved_project()) {
            workspace.notify(
                (theirs->link ? theirs->link->source.filename().string() : "The project") +
                (workspace.document().has_unsaved_changes()
                     ? " changed on disk, and was merged with your edits."
                     : " changed on disk, and was reloaded."));
        }
        workspace.merge_from_disk(std::move(*theirs), true);
    } catch (const Error& error) {
        problem_ = error.what();
        workspace.notify(problem_ + ". What is open here has not changed.");
    }
    return std::nullopt;
}

} // namespace ghostline
