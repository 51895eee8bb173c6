#include "formats/open.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"
#include "formats/sketch.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

bool is_sketch(const std::filesystem::path& path) {
    return lowercase(path.extension().string()) == ".sketch";
}

OpenedProject open_folder(const std::filesystem::path& path) {
    ProjectFolder folder(path);
    LoadedProject loaded = folder.load();
    return {std::move(loaded.project), std::move(loaded.warnings), std::move(folder)};
}

/// Exports and records go by ids, so those of a sketch's file must outlast an edit to it.
Project with_lasting_ids(Project project) {
    Area& area = project.areas.front().edit();
    area.id = IdSource(hash_of(hash_bytes(area.name))).next();
    for (Entity& entity : area.entities.edit()) {
        entity.id = IdSource(hash_of(area.id.bits, entity.kind.index(), entity.position.x,
                                     entity.position.y))
                        .next();
    }
    std::ranges::sort(area.entities.edit(), {}, &Entity::id);
    return project;
}

OpenedProject open_sketch(const std::filesystem::path& path) {
    const std::string text = read_file(path);
    const auto read = [&] { return project_from_sketch(text, path.stem().string()); };
    return {.project = with_lasting_ids(within(path.string(), read)), .imported_files = {path}};
}

} // namespace

Paths source_files(const std::optional<ProjectFolder>& folder, Paths imported_files) {
    if (folder) {
        std::ranges::copy(folder->files(), std::back_inserter(imported_files));
    }
    return imported_files;
}

OpenedProject open_project(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (error) {
        throw Error(path.string(), "cannot open: " + error.message());
    }
    if (std::filesystem::is_directory(status)) {
        if (!is_project_folder(path)) {
            throw Error(path.string(), fmt::format("not a project: it has no {}", manifest_name));
        }
        return open_folder(path);
    }
    if (path.filename() == manifest_name) {
        return open_folder(path.has_parent_path() ? path.parent_path() : ".");
    }
    if (is_sketch(path)) {
        return open_sketch(path);
    }
    throw Error(path.string(),
                fmt::format("expected a project folder, its {}, or a .sketch, Tiled or LDtk file",
                            manifest_name));
}

bool is_openable_file(const std::filesystem::path& path) {
    return path.filename() == manifest_name || is_sketch(path);
}

bool is_project_folder(const std::filesystem::path& path) {
    return path_exists(path / manifest_name);
}

} // namespace ghostline
