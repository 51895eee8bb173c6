// Notices when the project's files change on disk, as by `git pull` or by a save in the editor
// that a linked source belongs to, and takes the change in.
#pragma once

#include "document/workspace.h"
#include "merging/merge.h"

namespace ghostline {

/// The project as it now is on disk, where it and the unsaved edits changed the same things.
struct DiskConflict {
    OpenedProject theirs;
    std::vector<Conflict> conflicts;
};

class FolderWatcher {
public:
    static constexpr double interval_seconds = 0.5;
    /// Somebody is waiting to see what their save in Tiled or LDtk has done.
    static constexpr double linked_interval_seconds = 0.15;

    /// Merges a change that conflicts with no unsaved edit. One that does is returned, once.
    std::optional<DiskConflict> advance(Workspace& workspace, double seconds);

    /// The same at once, as before a save, and whether or not it has been returned before.
    std::optional<DiskConflict> look(Workspace& workspace);

    /// Why the files on disk cannot be read. Empty if they can.
    const std::string& problem() const { return problem_; }

private:
    /// Empty if the files are as they were last read or written.
    std::optional<OpenedProject> read_if_changed(const Workspace& workspace);

    double waited_ = 0;
    /// Hashes of the files' times and sizes: at the last look, and when they were last acted on.
    std::uint64_t seen_ = 0;
    std::uint64_t handled_ = 0;
    std::string problem_;
    /// Those of the last reading of a linked source.
    std::optional<std::vector<std::string>> warnings_;
};

} // namespace ghostline
