#include "storage/recovery.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "merging/merge.h"

#include <fmt/core.h>

#include <charconv>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

// Beside the project's own files.
constexpr const char* original_file = "original.txt";
constexpr const char* name_file = "name.txt";
constexpr const char* base_folder = ".base";

} // namespace

Autosave::Autosave(const fs::path& root, int process)
    : path_(root / fmt::format("{}-{}", process, to_string(IdSource::random().next()))),
      shared_(new Progress{ProjectFolder(path_), ProjectFolder(path_ / base_folder)}) {}

Autosave::~Autosave() {
    const bool is_left_behind = !worker_ || std::uncaught_exceptions() > exceptions_at_start_;
    worker_.reset();
    if (!is_left_behind) {
        discard({path_});
    }
}

Autosave::Snapshot::Snapshot(const Workspace& workspace)
    : work(workspace.project()), base(workspace.saved_project()),
      original(workspace.folder() != nullptr ? fs::absolute(workspace.folder()->path()).string()
                                             : "") {}

void Autosave::Progress::write(const Snapshot& snapshot) {
    write_file(folder.path() / original_file, snapshot.original);
    write_file(folder.path() / name_file, snapshot.work.name);
    if (!is_project_folder(base.path())) {
        base.save(snapshot.base);
    }
    // Cut short the other way round, old work on a new base would seem to take back a pull.
    folder.save(snapshot.work);
    base.save(snapshot.base);
}

void Autosave::leave_behind(const Workspace& workspace) {
    worker_.reset();
    if (workspace.document().has_work_to_lose()) {
        shared_->write(Snapshot(workspace));
    } else {
        discard({path_});
    }
}

void Autosave::replace(const Recovery& recovered) {
    std::error_code ignored;
    fs::rename(recovered.copy, path_, ignored);
    shared_->folder.load();
    shared_->base.load();
    copied_ = ~std::uint64_t{0};
}

void Autosave::advance(Workspace& workspace, double seconds) {
    worker_->tidy();
    if (!is_writing() && !shared_->failure.empty() && !std::exchange(has_warned_, true)) {
        const std::string& failure = shared_->failure;
        workspace.notify(fmt::format("Recovery copies cannot be written to {} ({}), so save often.",
                                     path_.parent_path().string(),
                                     trimmed(split(failure, ":").back())));
    }
    waited_ += seconds;
    const Document& document = workspace.document();
    const std::uint64_t wanted = document.has_work_to_lose() ? document.revision() : 0;
    if (wanted == copied_ || waited_ < interval_seconds || is_writing()) {
        return;
    }
    waited_ = 0;
    copied_ = wanted;
    worker_->replace([progress = shared_, number = ++shared_->started,
                      snapshot = Snapshot(workspace), wanted](const ShouldStop&) {
        try {
            wanted == 0 ? discard({progress->folder.path()}) : progress->write(snapshot);
        } catch (const std::exception& error) {
            progress->failure = error.what();
        }
        progress->finished = number;
    });
}

std::vector<Recovery> find_recoveries(const fs::path& root,
                                      const std::function<bool(int)>& is_running) {
    std::vector<Recovery> found;
    for (const FolderEntry& entry : entries_of(root)) {
        const fs::path& copy = entry.path;
        const std::string name = copy.filename().string();
        int process = 0;
        std::from_chars(name.data(), name.data() + name.size(), process);
        if (!is_running(process) && is_project_folder(copy) && path_exists(copy / original_file) &&
            path_exists(copy / name_file)) {
            found.push_back({copy, read_file(copy / original_file), read_file(copy / name_file)});
        }
    }
    return found;
}

Workspace recover(const Recovery& recovery) {
    Project work = open_project(recovery.copy).project;
    OpenedProject home = untitled_project();
    try {
        home = recovery.original.empty() ? home : open_project(recovery.original);
    } catch (const Error& error) {
        home.warnings = {
            fmt::format("{}. The recovered work is not saved anywhere yet.", error.what())};
    }
    if (home.folder) {
        Merged merged =
            merge(open_project(recovery.copy / base_folder).project, work, home.project, true);
        work = std::move(merged.project);
        if (const std::size_t count = merged.conflicts.size(); count > 0) {
            home.warnings.push_back(fmt::format(
                "The project also changed on disk after the crash. {}{}. The recovered version is "
                "shown, and undo shows the saved one.",
                merged.conflicts.front().text,
                count > 1 ? fmt::format(" (and {} more)", count - 1) : ""));
        }
    }
    Workspace workspace(std::move(home));
    workspace.replace("Recover unsaved work", work);
    return workspace;
}

void discard(const Recovery& recovery) {
    discard_folder(recovery.copy);
}

} // namespace ghostline
