// The project being edited, with its history. Undo is a list of whole versions, which share
// whatever did not change between them, so there is one history for every kind of edit.
// What changes on disk is no step: it is merged into every version, so undo never takes it back.
#pragma once

#include "model/project.h"

#include <deque>

namespace ghostline {

/// What the user was looking at. Undo goes back there, so that its effect is seen.
struct Focus {
    Id area;
    /// Entities, in order of id.
    std::vector<Id> selection;
    /// The selected cells of the main layer's grid are 1.
    CellGrid region;

    bool operator==(const Focus&) const = default;
};

class Document {
public:
    static constexpr std::size_t default_history_bytes = std::size_t{256} << 20;

    explicit Document(Project project, std::size_t history_bytes = default_history_bytes);

    /// As it is now, with any gesture that is in progress.
    const Project& project() const { return preview_ ? *preview_ : committed(); }
    /// As it was before that gesture.
    const Project& committed() const { return versions_[current_].project; }
    /// Changes whenever `project()` does.
    std::uint64_t revision() const { return revision_; }

    /// Shows a version as part of a gesture, without adding it to the history.
    void preview(Project project);
    bool in_gesture() const { return preview_.has_value(); }
    /// Ends the gesture as one step, unless it changed nothing.
    void commit(std::string label, Focus before, Focus after);
    void cancel();

    /// The names of the steps that can be undone, and then of those that can be redone.
    std::vector<std::string> step_labels() const;
    std::size_t steps_done() const { return current_; }
    std::size_t step_count() const { return versions_.size() - 1; }
    bool can_undo() const { return current_ > 0; }
    bool can_redo() const { return current_ + 1 < versions_.size(); }
    /// These drop any gesture, and return where to look. `step` is not the number already done.
    Focus go_to(std::size_t step);
    Focus undo() { return go_to(current_ - 1); }
    Focus redo() { return go_to(current_ + 1); }

    /// Takes in that the project on disk went from `before` to `after`. Where that conflicts with
    /// an unsaved edit, the edit stays until it is undone.
    void merge_from_disk(Project before, Project after);

    /// The same for one image, which was `old` on disk. Unsaved drawings on it stay.
    void replace_image(const ProjectPath& path, const Shared<ImageFile>& old,
                       const Shared<ImageFile>& image);

    bool has_unsaved_changes() const { return saved_ != versions_[current_].number; }
    bool has_work_to_lose() const { return has_unsaved_changes() || in_gesture(); }
    void mark_saved() { saved_ = versions_[current_].number; }
    /// No version is what is on disk.
    void mark_unsaved() { saved_ = ~std::uint64_t{0}; }

    /// An estimate of what the history holds beyond one version.
    std::size_t history_bytes() const { return bytes_; }

private:
    struct DiskChange {
        Project before;
        Project after;
    };
    struct MissedChange {
        std::shared_ptr<DiskChange> change;
        bool prefers_own = false;
    };
    struct Version {
        Project project;
        std::string label;
        Focus before;
        Focus after;
        std::uint64_t number = 0;
        std::size_t bytes = 0;
        /// Merged in when the version is next gone to, so a long history makes a pull no slower.
        std::vector<MissedChange> missed;
    };

    std::deque<Version> versions_;
    std::size_t current_ = 0;
    std::optional<Project> preview_;
    std::uint64_t revision_ = 1;
    std::uint64_t saved_ = 0;
    std::size_t bytes_ = 0;
    std::size_t most_bytes_;
};

} // namespace ghostline
