#include "formats/project_folder.h"

#include "base/error.h"
#include "base/files.h"
#include "formats/collections.h"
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

} // namespace

LoadedProject ProjectFolder::load() {
    remembered_.clear();
    owned_.clear();
    const std::map<std::string, std::string> unwritten = read_journal(path_);
    const std::set<std::string> on_disk = item_files();
    std::set<std::string> names = on_disk;
    for (const auto& [name, bytes] : unwritten) {
        if (!bytes.empty()) {
            names.insert(name);
        } else if (names.erase(name) > 0) {
            owned_.insert(name);
        }
    }
    const auto read = [&](const std::string& name) {
        const auto newer = unwritten.find(name);
        const bool is_newer = newer != unwritten.end() && !newer->second.empty();
        if (is_newer && !is_file(path_ / name)) {
            return newer->second;
        }
        std::string bytes = read_file(path_ / name);
        take_note(name, bytes);
        return is_newer ? newer->second : bytes;
    };
    LoadedProject loaded = decode_project(path_, read, names);
    for (const std::string& name : on_disk) {
        if (!remembered_.contains(name)) {
            read(name);
        }
    }
    if (!unwritten.empty()) {
        loaded.warnings.emplace_back(
            "The last save was cut short. Nothing is lost: save again to finish it");
    }
    if (loaded.project.areas.empty()) {
        throw Error((path_ / collections::areas.folder).string(),
                    "a project needs at least one area");
    }
    layout_ = loaded.layout;
    for (const auto& [folder, places] : layout_.places) {
        std::ranges::transform(places, std::inserter(owned_, owned_.end()), &FilePlace::name);
    }
    return loaded;
}

void ProjectFolder::save(const Project& project) {
    FileLayout layout = lay_out(project, layout_);
    const std::vector<ProjectFile> files = encode_project(project, layout);
    std::vector<ProjectFile> changes;
    std::ranges::copy_if(files, std::back_inserter(changes), [&](const ProjectFile& file) {
        const auto known = remembered_.find(file.name);
        return known == remembered_.end() || known->second != fingerprint(file.bytes) ||
               !path_exists(path_ / file.name);
    });
    add_removals(files, changes);
    for (const auto& [name, bytes] : changes) {
        if (path_exists(path_ / name) && !is_as_remembered(name) &&
            read_file(path_ / name) != bytes) {
            throw changed_on_disk(path_ / name);
        }
    }
    check_nothing_returns(changes);
    layout_ = std::move(layout);
    write(std::move(changes));
}

void ProjectFolder::overwrite(const Project& project) {
    write_over(project, [] {});
}

void ProjectFolder::replace(const Project& project) {
    write_over(project, [&] {
        if (is_project_folder(path_)) {
            within("not overwritten", [&] { load(); });
        }
    });
}

void ProjectFolder::write_over(const Project& project, const std::function<void()>& before_change) {
    FileLayout layout = lay_out(project);
    std::vector<ProjectFile> files = encode_project(project, layout);
    const bool is_unfinished = has_journal(path_);
    std::set<std::string> strays = item_files();
    std::set<std::string> unchanged;
    for (const ProjectFile& file : files) {
        strays.erase(file.name);
        if (!is_unfinished && recognise(file.name, file.bytes)) {
            unchanged.insert(file.name);
        }
    }
    if (unchanged.size() < files.size() || !strays.empty()) {
        before_change();
    }
    for (const std::string& name : strays) {
        if (owned_.contains(name)) {
            continue;
        }
        if (const std::string text = read_file(path_ / name);
            within((path_ / name).string(), [&] { return is_project_json(text); })) {
            owned_.insert(name);
        }
    }
    std::ranges::copy_if(unchanged, std::inserter(owned_, owned_.end()), is_item_file);
    std::vector<ProjectFile> removals;
    add_removals(files, removals);
    std::erase_if(files, [&](const ProjectFile& file) { return unchanged.contains(file.name); });
    files.insert(files.end(), removals.begin(), removals.end());
    layout_ = std::move(layout);
    write(std::move(files));
}

std::vector<std::filesystem::path> ProjectFolder::files() const {
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(remembered_, std::back_inserter(paths),
                           [&](const auto& known) { return path_ / known.first; });
    return paths;
}

std::set<std::string> ProjectFolder::documents() const {
    std::set<std::string> names = item_files();
    for (const auto& [name, hash] : remembered_) {
        if (name.ends_with(".json") || owned_.contains(name) || has_sound_extension(name)) {
            names.insert(name);
        }
    }
    return names;
}

bool ProjectFolder::take_note(const std::string& name, std::string_view bytes) {
    return std::exchange(remembered_[name], fingerprint(bytes)) != fingerprint(bytes);
}

bool ProjectFolder::recognise(const std::string& name, std::string_view bytes) try {
    if (size_of_file(path_ / name) != bytes.size() || read_file(path_ / name) != bytes) {
        return false;
    }
    remembered_[name] = fingerprint(bytes);
    return true;
} catch (const Error&) {
    return false;
}

bool ProjectFolder::is_as_remembered(const std::string& name) const {
    const auto known = remembered_.find(name);
    return known != remembered_.end() && path_exists(path_ / name) &&
           known->second == fingerprint(read_file(path_ / name));
}

std::set<std::string> ProjectFolder::item_files() const {
    namespace fs = std::filesystem;
    std::set<std::string> names;
    for_each_collection([&](const auto& collection) {
        const fs::path folder = path_ / collection.folder;
        if (!is_folder(folder)) {
            return;
        }
        const auto visit = [&](const FolderEntry& entry) {
            const fs::path name = collection.folder / entry.path.lexically_relative(folder);
            if (is_item_file(name.generic_string()) && !entry.is_folder) {
                names.insert(name.generic_string());
            }
            return !entry.is_link;
        };
        std::error_code failure;
        walk_folder(folder, visit, &failure);
        if (failure) {
            throw Error(folder.string(), "cannot read: " + failure.message());
        }
    });
    return names;
}

void ProjectFolder::add_removals(const std::vector<ProjectFile>& files,
                                 std::vector<ProjectFile>& changes) const {
    for (const std::string& name : owned_) {
        if (std::ranges::count(files, name, &ProjectFile::name) == 0) {
            changes.push_back({name});
        }
    }
}

/// A file that is missing by itself is written again. If others have changed too, it was deleted on
/// purpose, as by a pull that has yet to be taken in.
void ProjectFolder::check_nothing_returns(const std::vector<ProjectFile>& changes) const {
    const auto is_returning = [&](const ProjectFile& file) {
        return !file.bytes.empty() && owned_.contains(file.name) &&
               remembered_.contains(file.name) && !path_exists(path_ / file.name);
    };
    if (std::ranges::none_of(changes, is_returning)) {
        return;
    }
    for (const std::string& name : documents()) {
        if (path_exists(path_ / name) && !is_as_remembered(name)) {
            throw changed_on_disk(path_ / name);
        }
    }
}

void ProjectFolder::write(std::vector<ProjectFile> changes) {
    for (const ProjectFile& file : changes) {
        if (file.bytes.size() > largest_file_bytes) {
            throw Error((path_ / file.name).string(),
                        fmt::format("it would be past the limit of {} MB, so nothing was saved",
                                    largest_file_bytes >> 20));
        }
    }
    // A new folder needs no journal: it is no project until its manifest is there.
    std::stable_partition(changes.begin(), changes.end(),
                          [](const ProjectFile& file) { return file.name != manifest_name; });
    bool is_mixed = has_journal(path_);
    if (is_mixed || (changes.size() > 1 && is_project_folder(path_))) {
        begin_journal(path_, changes);
    }
    std::vector<std::string> added;
    try {
        for (const ProjectFile& change : changes) {
            const std::filesystem::path file = path_ / change.name;
            const bool is_new = !is_file(file);
            const bool mixes = is_mixed || (!is_new && !recognise(change.name, change.bytes));
            write_one(change);
            is_mixed = mixes;
            if (is_new) {
                added.push_back(change.name);
            }
        }
    } catch (const Error&) {
        // While nothing has been replaced the save can be taken back. After that, the journal
        // keeps it whole.
        if (!is_mixed) {
            std::ranges::for_each(added, [&](const std::string& name) { write_one({name}); });
            end_journal(path_);
        }
        throw;
    }
    end_journal(path_);
}

/// With no bytes, removes it.
void ProjectFolder::write_one(const ProjectFile& change) {
    if (change.bytes.empty()) {
        remove_file(path_ / change.name);
        remembered_.erase(change.name);
        owned_.erase(change.name);
        return;
    }
    write_file(path_ / change.name, change.bytes);
    take_note(change.name, change.bytes);
    if (is_item_file(change.name)) {
        owned_.insert(change.name);
    }
}

} // namespace ghostline
