// Copies of unsaved work, written in the background so that a crash costs seconds.
#pragma once

#include "document/workspace.h"
#include "jobs/worker.h"

#include <exception>

namespace ghostline {

/// Work that an editor left behind.
struct Recovery {
    std::filesystem::path copy;
    /// Empty for a project that had never been saved.
    std::filesystem::path original;
    std::string name;
};

/// Keeps one workspace's copy up to date, and removes it when there is nothing left to recover.
class Autosave {
public:
    static constexpr double interval_seconds = 2;

    /// The copy is a folder in `root`, whose name starts with `process`.
    Autosave(const std::filesystem::path& root, int process);
    /// Removes the copy, as the work was saved or given up on purpose, unless an exception is
    /// ending the editor.
    ~Autosave();
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    /// Never waits for the disk. Tells the workspace, once, if the copy cannot be written.
    void advance(Workspace& workspace, double seconds);
    /// For an editor that cannot go on: brings the copy up to date at once, and leaves it for the
    /// next start. Throws an Error if it cannot be written.
    void leave_behind(const Workspace& workspace);
    /// Takes over a recovered copy as its own, so that the work is never without one.
    void replace(const Recovery& recovered);
    bool is_writing() const { return shared_->started != shared_->finished; }

private:
    struct Snapshot {
        explicit Snapshot(const Workspace& workspace);

        Project work;
        /// The saved version that it started from.
        Project base;
        std::string original;
    };
    struct Progress {
        /// Only the worker uses these, while there is one.
        ProjectFolder folder;
        ProjectFolder base;
        /// Why the last copy failed. It is read only while none is being written.
        std::string failure;
        std::atomic<std::uint64_t> started = 0;
        std::atomic<std::uint64_t> finished = 0;

        void write(const Snapshot& snapshot);
    };

    std::filesystem::path path_;
    std::shared_ptr<Progress> shared_;
    std::optional<Worker> worker_{std::in_place};
    double waited_ = 0;
    /// The revision that the copy holds. Zero if there is no copy.
    std::uint64_t copied_ = 0;
    bool has_warned_ = false;
    int exceptions_at_start_ = std::uncaught_exceptions();
};

/// Leaves out the copies of editors that are still running.
std::vector<Recovery> find_recoveries(const std::filesystem::path& root,
                                      const std::function<bool(int process)>& is_running);

/// The project that the work belongs to, or an untitled one, with the work as an unsaved step.
/// What has changed on disk since, and the work did not touch, stays.
Workspace recover(const Recovery& recovery);
void discard(const Recovery& recovery);

} // namespace ghostline
