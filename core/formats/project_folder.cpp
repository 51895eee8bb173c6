#include "formats/project_folder.h"

#include "base/error.h"
#include "base/files.h"
#include "formats/open.h"
#include "formats/save_journal.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::hash<std::string_view> fingerprint;

Error changed_on_disk(const std::filesystem::path& file) {
    return {file.string(), "changed on disk since it was opened, so nothing was saved; use Save As "
                           "to keep both versions"};
}

bool changes_file(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && read_file(path) != bytes;
}

} // namespace

LoadedProject ProjectFolder::load() {
    remembered_.clear();
    const SaveJournal journal(path_);
    bool is_unfinished = false;
    LoadedProject loaded = decode_project(path_, [&](const std::string& name) {
        const std::string* unwritten = journal.unwritten(name);
        is_unfinished = is_unfinished || unwritten != nullptr;
        if (std::error_code ignored;
            unwritten != nullptr && !std::filesystem::is_regular_file(path_ / name, ignored)) {
            return *unwritten;
        }
        std::string bytes = read_file(path_ / name);
        remembered_[name] = fingerprint(bytes);
        return unwritten != nullptr ? *unwritten : bytes;
    });
    if (is_unfinished) {
        loaded.warnings.emplace_back(
            "The last save was cut short. Nothing is lost: save again to finish it");
    }
    if (loaded.project.areas.empty()) {
        throw Error((path_ / manifest_name).string(), "areas: a project needs at least one area");
    }
    return loaded;
}

void ProjectFolder::save(const Project& project) {
    const std::vector<ProjectFile> files = encode_project(project);
    std::vector<ProjectFile> changed;
    for (const ProjectFile& file : files) {
        const auto known = remembered_.find(file.name);
        std::error_code ignored;
        const bool exists = std::filesystem::exists(path_ / file.name, ignored);
        if (exists && known != remembered_.end() && known->second == fingerprint(file.bytes)) {
            continue;
        }
        if (exists && !is_as_remembered(file.name) && read_file(path_ / file.name) != file.bytes) {
            throw changed_on_disk(path_ / file.name);
        }
        changed.push_back(file);
    }
    // Dropping a file from the project loses its changes as surely as writing over it.
    for (const std::string& name : documents()) {
        if (std::error_code ignored; std::ranges::count(files, name, &ProjectFile::name) == 0 &&
                                     std::filesystem::exists(path_ / name, ignored) &&
                                     !is_as_remembered(name)) {
            throw changed_on_disk(path_ / name);
        }
    }
    write(changed);
    remove_unlisted(files);
}

void ProjectFolder::overwrite(const Project& project) {
    const std::vector<ProjectFile> files = encode_project(project);
    write(files);
    remove_unlisted(files);
}

std::vector<std::filesystem::path> ProjectFolder::files() const {
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(remembered_, std::back_inserter(paths),
                           [&](const auto& known) { return path_ / known.first; });
    return paths;
}

std::vector<std::string> ProjectFolder::documents() const {
    std::vector<std::string> names;
    for (const auto& [name, hash] : remembered_) {
        if (name.ends_with(".json")) {
            names.push_back(name);
        }
    }
    return names;
}

bool ProjectFolder::take_note(const std::string& name, std::string_view bytes) {
    return std::exchange(remembered_[name], fingerprint(bytes)) != fingerprint(bytes);
}

bool ProjectFolder::recognise(const std::string& name, std::string_view bytes) try {
    std::error_code ignored;
    if (std::filesystem::file_size(path_ / name, ignored) != bytes.size() ||
        read_file(path_ / name) != bytes) {
        return false;
    }
    remembered_[name] = fingerprint(bytes);
    return true;
} catch (const Error&) {
    return false;
}

bool ProjectFolder::is_as_remembered(const std::string& name) const {
    const auto known = remembered_.find(name);
    std::error_code ignored;
    return known != remembered_.end() && std::filesystem::exists(path_ / name, ignored) &&
           known->second == fingerprint(read_file(path_ / name));
}

void ProjectFolder::write(const std::vector<ProjectFile>& files) {
    for (const ProjectFile& file : files) {
        if (file.bytes.size() > largest_file_bytes) {
            throw Error((path_ / file.name).string(),
                        fmt::format("it would be past the limit of {} MB, so nothing was saved",
                                    largest_file_bytes >> 20));
        }
    }
    // A new folder needs none: it is no project until its manifest, which comes last, is there.
    bool is_mixed = SaveJournal::exists(path_);
    if (is_mixed || (files.size() > 1 && is_project_folder(path_))) {
        SaveJournal::begin(path_, files);
    }
    try {
        for (const ProjectFile& file : files) {
            const bool mixes = is_mixed || changes_file(path_ / file.name, file.bytes);
            write_file(path_ / file.name, file.bytes);
            remembered_[file.name] = fingerprint(file.bytes);
            is_mixed = mixes;
        }
    } catch (const Error&) {
        if (!is_mixed) {
            SaveJournal::end(path_);
        }
        throw;
    }
    SaveJournal::end(path_);
}

/// Renamed and deleted areas leave files behind. Art is the user's, and always stays.
void ProjectFolder::remove_unlisted(const std::vector<ProjectFile>& files) {
    std::erase_if(remembered_, [&](const auto& entry) {
        const std::string& name = entry.first;
        if (!name.ends_with(".json") || std::ranges::count(files, name, &ProjectFile::name) > 0) {
            return false;
        }
        std::error_code ignored;
        if (is_as_remembered(name)) {
            std::filesystem::remove(path_ / name, ignored);
        }
        return true;
    });
}

} // namespace ghostline
