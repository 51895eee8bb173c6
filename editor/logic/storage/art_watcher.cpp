#include "storage/art_watcher.h"

#include "base/error.h"
#include "base/files.h"
#include "base/os.h"
#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Throws an Error if a sprite shows the whole image as one frame, and it is too large for that.
void check_sprite_size(const Project& project, const ProjectPath& path,
                       const std::filesystem::path& file, const ImageFile& image) {
    const Size size = image.picture()->size();
    const auto shows_all = [&](const SpriteClip& clip) {
        return clip.frame.empty() && std::ranges::count(clip.images, path) > 0;
    };
    if (std::max(size.width, size.height) > limits::sprite_pixels &&
        std::ranges::any_of(*project.sprites.clips, shows_all)) {
        throw Error(file.string(),
                    fmt::format("{} x {} px is too large for a sprite, which may be {} px a side",
                                size.width, size.height, limits::sprite_pixels));
    }
}

} // namespace

bool is_sheet_file(const std::filesystem::path& path) {
    const std::string extension = lowercase(path.extension().string());
    return extension == ".png" || extension == ".aseprite" || extension == ".ase";
}

std::vector<ProjectPath> missing_art(const Project& project) {
    std::vector<ProjectPath> missing;
    std::ranges::copy_if(
        images_in_use(project), std::back_inserter(missing),
        [&](const ProjectPath& path) { return project.images->at(path)->is_missing; });
    return missing;
}

std::size_t locate_art(Workspace& workspace, const ProjectPath& image,
                       const std::filesystem::path& file) {
    Images found;
    std::vector<std::string> warnings;
    for (const ProjectPath& path : missing_art(workspace.project())) {
        const std::filesystem::path beside =
            path == image ? file : file.parent_path() / std::filesystem::path(path.path).filename();
        if (path == image || path_exists(beside)) {
            found[path] = decode_image_file(beside.string(), read_file(beside), warnings);
        }
    }
    workspace.edit("Locate art", [&](Project& project) {
        for (const auto& [path, art] : found) {
            project.images.edit()[path] = art;
        }
    });
    return found.size();
}

bool ArtWatcher::Watched::has_changed() {
    const std::uint64_t now = os::file_stamp(file);
    return std::exchange(stamp, now) != now;
}

void ArtWatcher::advance(Workspace& workspace, double seconds) {
    waited_ += seconds;
    if (waited_ < interval_seconds || workspace.document().in_gesture()) {
        return;
    }
    waited_ = 0;
    const Project project = workspace.project();
    for (const ProjectPath& path : images_in_use(project)) {
        const ImageFile& current = *project.images->at(path);
        workspace.recognise_image(path);
        if (workspace.is_on_disk(path)) {
            Watched& watched = in_folder_[path];
            watched.file = workspace.folder()->path() / path.path;
            if (const std::optional<ImageFile> image = read_news(workspace, watched, path)) {
                workspace.reload_image(path, *image);
            }
        }
        const auto original = originals_.find(path);
        if (const auto image = original != originals_.end()
                                   ? read_news(workspace, original->second, path)
                                   : std::nullopt) {
            // The project's own copy has yet to be written, so this one is an edit.
            workspace.edit("Reload art", [&](Project& next) { next.images.edit()[path] = *image; });
            workspace.notify("Reloaded " + original->second.file.filename().string() +
                             std::string(current.bytes.empty() ? over_a_drawing : ""));
        }
    }
}

void ArtWatcher::link(const ProjectPath& image, const std::filesystem::path& original) {
    Watched& watched = originals_[image] = {original};
    watched.has_changed();
}

std::vector<ArtLink> ArtWatcher::links(const Project& project) const {
    std::vector<ArtLink> all;
    for (const auto& [image, watched] : originals_) {
        if (project.images->contains(image)) {
            all.push_back({image.path, std::filesystem::absolute(watched.file).string()});
        }
    }
    return all;
}

void ArtWatcher::resume(const Workspace& workspace, const std::vector<ArtLink>& links) {
    for (const ArtLink& each : links) {
        if (!workspace.is_on_disk({each.image})) {
            continue;
        }
        link({each.image}, each.original);
        Watched& watched = originals_[{each.image}];
        std::error_code ignored;
        if (std::filesystem::last_write_time(watched.file, ignored) >
            std::filesystem::last_write_time(workspace.folder()->path() / each.image, ignored)) {
            watched.stamp = 0;
        }
    }
}

const std::filesystem::path* ArtWatcher::original_of(const ProjectPath& image) const {
    const auto found = originals_.find(image);
    return found != originals_.end() ? &found->second.file : nullptr;
}

std::string ArtWatcher::problem_with(const ProjectPath& image) const {
    const Watched* watched = in_trouble(image);
    return watched != nullptr ? watched->problem : "";
}

std::filesystem::path ArtWatcher::unreadable_file_of(const ProjectPath& image) const {
    const Watched* watched = in_trouble(image);
    return watched != nullptr ? watched->file : "";
}

const ArtWatcher::Watched* ArtWatcher::in_trouble(const ProjectPath& image) const {
    for (const auto* watches : {&in_folder_, &originals_}) {
        if (const auto found = watches->find(image);
            found != watches->end() && !found->second.problem.empty()) {
            return &found->second;
        }
    }
    return nullptr;
}

std::optional<ImageFile> ArtWatcher::read_news(Workspace& workspace, Watched& watched,
                                               const ProjectPath& path) {
    const ImageFile& current = *workspace.project().images->at(path);
    // A failure may be a save in progress, so it is tried again before anything is said.
    constexpr int most_tries = 4;
    if (!watched.has_changed() && (watched.failures == 0 || watched.failures >= most_tries)) {
        return std::nullopt;
    }
    try {
        std::string bytes = read_file(watched.file);
        std::vector<std::string> warnings;
        std::optional<ImageFile> image;
        if (bytes != current.bytes || bytes.empty()) {
            image = decode_image_file(watched.file.string(), std::move(bytes), warnings);
            check_sprite_size(workspace.project(), path, watched.file, *image);
        }
        std::ranges::for_each(warnings,
                              [&](const std::string& warning) { workspace.notify(warning); });
        if (!std::exchange(watched.problem, {}).empty()) {
            workspace.notify(watched.file.filename().string() + " can be read again.");
        }
        watched.failures = 0;
        return image;
    } catch (const Error& error) {
        if (++watched.failures == most_tries) {
            watched.problem = std::string(error.what()) +
                              (current.is_missing ? "" : ". The last good version is shown.");
            workspace.notify(watched.problem);
        }
        return std::nullopt;
    }
}

} // namespace ghostline
