#include "document/document.h"

#include "merging/merge.h"
#include "world/joining.h"

namespace ghostline {
namespace {

template <class Kind>
const Kind& kind_or_empty(const Layer* layer) {
    static const Kind empty;
    const Kind* kind = layer != nullptr ? std::get_if<Kind>(&layer->kind) : nullptr;
    return kind != nullptr ? *kind : empty;
}

std::size_t layer_bytes_apart(const Layer& layer, const Layer* other) {
    const auto& painted = kind_or_empty<CellsLayer>(&layer);
    std::size_t bytes = sizeof(Layer) + painted.terrains.size() * sizeof(Terrain) +
                        painted.cells.bytes_apart_from(kind_or_empty<CellsLayer>(other).cells);
    const auto& planes = kind_or_empty<TilesLayer>(&layer).planes;
    const auto& other_planes = kind_or_empty<TilesLayer>(other).planes;
    for (std::size_t index = 0; index < planes.size(); ++index) {
        bytes += index < other_planes.size() ? planes[index].bytes_apart_from(other_planes[index])
                                             : planes[index].bytes_apart_from({});
    }
    return bytes;
}

std::size_t area_bytes_apart(const Shared<Area>& area, const Project& other) {
    const Shared<Area>* found = find_area(other, area->id);
    if (found != nullptr && found->shares(area)) {
        return sizeof(area);
    }
    const Area old = found != nullptr ? **found : Area{};
    std::size_t bytes = sizeof(Area) + area->waves.size() * (sizeof(Wave) + sizeof(Squad));
    for (const Layer& layer : area->layers) {
        bytes += layer_bytes_apart(layer, find_layer(old, layer.id));
    }
    bytes += area->entities.shares(old.entities) ? 0 : area->entities->size() * sizeof(Entity);
    for (const Shared<Route>& route : area->routes) {
        const Shared<Route>* old_route = find_shared(old.routes, route->id);
        bytes += old_route != nullptr && old_route->shares(route)
                     ? 0
                     : route->inputs.holds().size_bytes();
    }
    return bytes;
}

std::size_t image_bytes_apart(const Project& version, const Project& other) {
    std::size_t bytes = 0;
    for (const auto& [path, image] : *version.images) {
        if (image->picture() != picture_of(other, path)) {
            const Size size = image->picture()->size();
            bytes += image->bytes.size() +
                     image->frames.size() * sizeof(Color) * size.width * size.height;
        }
    }
    return bytes;
}

/// Roughly the memory that `version` holds and does not share with `other`.
std::size_t unshared_bytes(const Project& version, const Project& other) {
    std::size_t bytes = sizeof(Project) + area_bytes_apart(version.area_template, other);
    for (const Shared<Area>& area : version.areas) {
        bytes += area_bytes_apart(area, other);
    }
    return bytes + image_bytes_apart(version, other);
}

} // namespace

Document::Document(Project project, std::size_t history_bytes) : most_bytes_(history_bytes) {
    versions_.push_back({std::move(project)});
}

void Document::preview(Project project) {
    join_world(project, &this->project());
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
