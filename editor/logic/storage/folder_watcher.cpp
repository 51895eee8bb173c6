#include "storage/folder_watcher.h"

#include "base/error.h"

namespace ghostline {
namespace {

std::uint64_t hash_stamps(const ProjectFolder& folder) try {
    std::uint64_t hash = 0;
    for (const std::string& name : folder.documents()) {
        std::error_code ignored;
        const std::filesystem::path file = folder.path() / name;
        hash = hash_of(hash, hash_bytes(name),
                       std::filesystem::last_write_time(file, ignored).time_since_epoch().count(),
                       std::filesystem::file_size(file, ignored));
    }
    return hash;
} catch (const Error& error) {
    return hash_bytes(error.what());
}

} // namespace

std::optional<DiskConflict> FolderWatcher::advance(Workspace& workspace, double seconds) {
    waited_ += seconds;
    const ProjectFolder* folder = workspace.folder();
    if (waited_ < interval_seconds || folder == nullptr || workspace.document().in_gesture()) {
        return std::nullopt;
    }
    waited_ = 0;
    // A pull writes several files, so nothing is read until they have been still for an interval.
    const std::uint64_t stamps = hash_stamps(*folder);
    if (std::exchange(seen_, stamps) != stamps || std::exchange(handled_, stamps) == stamps) {
        return std::nullopt;
    }
    return look(workspace);
}

std::optional<DiskConflict> FolderWatcher::look(Workspace& workspace) {
    const ProjectFolder* folder = workspace.folder();
    problem_.clear();
    try {
        if (std::ranges::all_of(folder->documents(), [&](const std::string& name) {
                return folder->is_as_remembered(name);
            })) {
            return std::nullopt;
        }
        OpenedProject theirs = open_project(folder->path());
        std::vector<Conflict> conflicts =
            merge(workspace.saved_project(), workspace.project(), theirs.project, true).conflicts;
        if (!conflicts.empty()) {
            return DiskConflict{std::move(theirs), std::move(conflicts)};
        }
        if (theirs.project != workspace.saved_project()) {
            workspace.notify(workspace.document().has_unsaved_changes()
                                 ? "The project changed on disk, and was merged with your edits."
                                 : "The project changed on disk, and was reloaded.");
        }
        workspace.merge_from_disk(std::move(theirs), true);
    } catch (const Error& error) {
        problem_ = error.what();
        workspace.notify(problem_ + ". What is open here has not changed.");
    }
    return std::nullopt;
}

} // namespace ghostline
