#include "document/document.h"

#include "document/memory_cost.h"
#include "merging/merge.h"

namespace ghostline {

Document::Document(Project project, std::size_t history_bytes) : most_bytes_(history_bytes) {
    versions_.push_back({std::move(project)});
}

void Document::preview(Project project) {
    preview_ = std::move(project);
    ++revision_;
}

void Document::commit(std::string label, Focus before, Focus after) {
    std::optional<Project> next = std::exchange(preview_, std::nullopt);
    if (!next || *next == committed()) {
        return;
    }
    for (; can_redo(); versions_.pop_back()) {
        bytes_ -= versions_.back().bytes;
    }
    const std::size_t bytes = unshared_bytes(*next, committed());
    versions_.push_back({std::move(*next), std::move(label), std::move(before), std::move(after),
                         ++revision_, bytes});
    bytes_ += bytes;
    // However large the last step was, it can be undone.
    while (bytes_ > most_bytes_ && versions_.size() > 2) {
        versions_.pop_front();
        bytes_ -= std::exchange(versions_.front().bytes, 0);
    }
    current_ = versions_.size() - 1;
}

void Document::cancel() {
    preview_.reset();
    ++revision_;
}

std::vector<std::string> Document::step_labels() const {
    std::vector<std::string> labels;
    std::transform(versions_.begin() + 1, versions_.end(), std::back_inserter(labels),
                   [](const Version& version) { return version.label; });
    return labels;
}

Focus Document::go_to(std::size_t step) {
    cancel();
    Version& version = versions_[step];
    for (const auto& [change, prefers_own] : std::exchange(version.missed, {})) {
        version.project =
            merge(change->before, version.project, change->after, prefers_own).project;
    }
    return step < std::exchange(current_, step) ? versions_[step + 1].before : version.after;
}

void Document::merge_from_disk(Project before, Project after) {
    cancel();
    Merged merged = merge(before, committed(), after, true);
    const auto change =
        std::make_shared<DiskChange>(DiskChange{std::move(before), std::move(after)});
    for (Version& version : versions_) {
        version.missed.push_back({change, !merged.conflicts.empty() && version.number > saved_});
    }
    versions_[current_].project = std::move(merged.project);
    versions_[current_].missed.clear();
}

void Document::replace_image(const ProjectPath& path, const Shared<ImageFile>& old,
                             const Shared<ImageFile>& image) {
    const auto replace_in = [&](Project& project, bool is_saved) {
        const auto found = project.images->find(path);
        if (found != project.images->end() && (is_saved || found->second == old)) {
            project.images.edit()[path] = image;
        }
    };
    for (Version& version : versions_) {
        replace_in(version.project, version.number <= saved_);
        for (const MissedChange& missed : version.missed) {
            replace_in(missed.change->before, false);
            replace_in(missed.change->after, false);
        }
    }
    if (preview_) {
        replace_in(*preview_, false);
    }
    ++revision_;
}

} // namespace ghostline
