// Notices when the project's files change on disk, as by `git pull`, and takes the change in.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// The project as it now is on disk, where it and the unsaved edits changed the same things.
struct DiskConflict {
    OpenedProject theirs;
    std::vector<std::string> names;
};

class FolderWatcher {
public:
    static constexpr double interval_seconds = 0.5;

    /// Merges what it can, as a step that can be undone. What it cannot is returned, once.
    std::optional<DiskConflict> advance(Workspace& workspace, double seconds);

    /// The same at once, as before a save, and whether or not it has been returned before.
    std::optional<DiskConflict> look(Workspace& workspace);

    /// Why the files on disk cannot be read. Empty if they can.
    const std::string& problem() const { return problem_; }

private:
    double waited_ = 0;
    /// Hashes of the files' times and sizes: at the last look, and when they were last acted on.
    std::uint64_t seen_ = 0;
    std::uint64_t handled_ = 0;
    std::string problem_;
};

/// Takes in what is on disk. Where both changed, one side's version is kept.
void take_in(Workspace& workspace, OpenedProject theirs, bool prefers_mine);

} // namespace ghostline
