// Copies of unsaved work, written in the background so that a crash costs seconds.
#pragma once

#include "document/workspace.h"
#include "jobs/worker.h"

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
    /// The work was saved, or given up on purpose.
    ~Autosave();
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    /// Never waits for the disk. Tells the workspace, once, if the copy cannot be written.
    void advance(Workspace& workspace, double seconds);
    /// Takes over a recovered copy as its own, so that the work is never without one.
    void replace(const Recovery& recovered);
    bool is_writing() const { return shared_->started != shared_->finished; }

private:
    struct Progress {
        /// Only the worker uses these: the work, and the saved version that it started from.
        ProjectFolder folder;
        ProjectFolder base;
        std::atomic<std::uint64_t> started = 0;
        std::atomic<std::uint64_t> finished = 0;
        std::atomic<bool> has_failed = false;
    };

    std::filesystem::path path_;
    std::shared_ptr<Progress> shared_;
    std::optional<Worker> worker_{std::in_place};
    double waited_ = 0;
    /// The revision that the copy holds. Zero if there is no copy.
    std::uint64_t copied_ = 0;
    bool has_warned_ = false;
};

/// Leaves out the copies of editors that are still running.
std::vector<Recovery> find_recoveries(const std::filesystem::path& root,
                                      const std::function<bool(int process)>& is_running);

/// The project that the work belongs to, or an untitled one, with the work as an unsaved step.
/// What has changed on disk since, and the work did not touch, stays.
Workspace recover(const Recovery& recovery);
void discard(const Recovery& recovery);

} // namespace ghostline
