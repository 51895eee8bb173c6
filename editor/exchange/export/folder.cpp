#include "export/folder.h"

#include "base/error.h"
#include "base/text.h"
#include "schema/names.h"

#include <fmt/core.h>

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

bool can_refer_to_files(const fs::path& file) {
    constexpr auto extensions = names(".tscn", ".tres", ".gd", ".cs", ".godot", ".tmx", ".tmj",
                                      ".tsx", ".tsj", ".tx", ".tj", ".world");
    const std::string extension = file.extension().string();
    return extension.starts_with(edited_suffix) || std::ranges::count(extensions, extension) > 0;
}

/// Hidden folders hold caches and version control.
std::vector<std::string> referring_files(const fs::path& folder) {
    std::vector<std::string> found;
    walk_folder(folder, [&](const FolderEntry& entry) {
        const bool is_hidden = entry.path.filename().string().starts_with('.');
        if (!is_hidden && can_refer_to_files(entry.path) && is_file(entry.path)) {
            found.push_back(entry.path.lexically_relative(folder).generic_string());
        }
        return !is_hidden && !entry.is_link;
    });
    return found;
}

/// Paths may be relative, so only the last part is compared.
bool refers_to(std::string_view text, const std::string& file) {
    const std::string last = file.substr(file.rfind('/') + 1);
    return text.find('/' + last) != std::string_view::npos ||
           text.find('"' + last) != std::string_view::npos;
}

/// Those of `spare` that a file under `folder` names, by itself or through others of them. The
/// files in `generated` do not count. All names are from the folder.
std::set<std::string> still_referred_to(const fs::path& folder, std::set<std::string> spare,
                                        const std::set<std::string>& generated) {
    std::vector<std::string> unread =
        spare.empty() ? std::vector<std::string>{} : referring_files(folder);
    std::erase_if(unread, [&](const std::string& name) {
        return spare.contains(name) || generated.contains(name);
    });
    std::set<std::string> needed;
    while (!unread.empty() && !spare.empty()) {
        const std::string text = read_file(folder / unread.back());
        unread.pop_back();
        for (auto name = spare.begin(); name != spare.end();) {
            if (!refers_to(text, *name)) {
                ++name;
                continue;
            }
            if (can_refer_to_files(*name)) {
                unread.push_back(*name);
            }
            needed.insert(spare.extract(name++));
        }
    }
    return needed;
}

/// A line for each generated file: the digest of its bytes, and its name.
constexpr std::string_view record_name = ".ghostline-export";

/// Digests by name.
using ExportRecord = std::map<std::string, std::string>;

/// Up to its closing bracket. Empty for a file that is not Godot's.
std::string_view godot_heading(std::string_view bytes) {
    const std::size_t end = bytes.starts_with("[gd_") ? bytes.find(']') : std::string_view::npos;
    return bytes.substr(0, end != std::string_view::npos ? end : 0);
}

/// With the space before it. Empty if there is none.
std::string_view uid_attribute(std::string_view bytes) {
    constexpr std::string_view opening = " uid=\"";
    const std::string_view heading = godot_heading(bytes);
    const std::size_t start = heading.find(opening);
    const std::size_t end =
        start != std::string_view::npos ? heading.find('"', start + opening.size()) : start;
    return end != std::string_view::npos ? heading.substr(start, end + 1 - start) : "";
}

/// Godot's editor gives a scene or a resource a UID, in its first line, when it saves one. Other
/// files then refer to it by that. This and `with_uid_of` leave any other kind of file as it is.
std::string without_uid(std::string bytes) {
    if (const std::string_view uid = uid_attribute(bytes); !uid.empty()) {
        bytes.erase(uid.data() - bytes.data(), uid.size());
    }
    return bytes;
}

std::string with_uid_of(std::string_view earlier, std::string bytes) {
    if (const std::size_t end = godot_heading(bytes).size(); end > 0) {
        bytes.insert(end, uid_attribute(earlier));
    }
    return bytes;
}

std::optional<std::string> read_if_there(const fs::path& path) {
    return is_file(path) ? std::optional(read_file(path)) : std::nullopt;
}

ExportRecord read_export_record(const fs::path& folder) {
    ExportRecord record;
    const std::string text = read_if_there(folder / record_name).value_or("");
    for (const std::string_view line : split_lines(text)) {
        const std::size_t gap = line.find(' ');
        if (gap != std::string_view::npos && stays_inside(line.substr(gap + 1))) {
            record.emplace(line.substr(gap + 1), line.substr(0, gap));
        }
    }
    return record;
}

void make_runnable(const fs::path& path) {
    std::error_code error;
    fs::permissions(path, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add, error);
    if (error) {
        throw Error(path.string(), "cannot be made runnable: " + error.message());
    }
}

/// All that an export does to its folder, which is decided before any of it is done.
class FolderUpdate {
public:
    FolderUpdate(const Exported& exported, const fs::path& folder, const Paths& sources)
        : exported_(exported), folder_(folder), earlier_(read_export_record(folder)) {
        for (const ExportedFile& file : exported.files) {
            check_not_a_source(folder / file.name, sources);
            plan_writing(file);
        }
        plan_removals(sources);
    }

    /// Copies go first, so that a failure part of the way loses nothing.
    HandEdits carry_out() && {
        for (HandEdits::Copy& copy : edits_.copied) {
            copy.kept_as = keep_copy(copy.name);
        }
        if (!exported_.ledger.empty()) {
            write_file(folder_ / ledger_file_name, exported_.ledger);
        }
        for (const auto& [name, bytes] : writes_) {
            write_file(folder_ / name, bytes);
        }
        for (const ExportedFile& file : exported_.files) {
            if (file.use == FileUse::program) {
                make_runnable(folder_ / file.name);
            }
        }
        for (const std::string& name : removals_) {
            if (std::error_code error; !fs::remove(folder_ / name, error) && error) {
                throw Error((folder_ / name).string(), "cannot be removed: " + error.message());
            }
        }
        std::string record;
        for (const auto& [name, known] : record_) {
            record += fmt::format("{} {}\n", known, name);
        }
        write_file(folder_ / record_name, record);
        return std::move(edits_);
    }

private:
    bool is_as_last_exported(const std::string& name, const std::string& bytes) const {
        const auto known = earlier_.find(name);
        return known != earlier_.end() && known->second == digest(without_uid(bytes));
    }

    void plan_writing(const ExportedFile& file) {
        const std::optional<std::string> present = read_if_there(folder_ / file.name);
        if (!present) {
            writes_[file.name] = file.bytes;
        }
        if (file.use == FileUse::starting_point) {
            return;
        }
        record_[file.name] = digest(file.bytes);
        // An engine imports again whatever has a new date, so an equal file is not written.
        if (!present || without_uid(*present) == file.bytes) {
            generated_.insert(file.name);
            return;
        }
        if (is_as_last_exported(file.name, file.bytes)) {
            edits_.left.push_back(file.name);
            return;
        }
        if (is_as_last_exported(file.name, *present)) {
            generated_.insert(file.name);
        } else {
            edits_.copied.push_back({file.name});
        }
        writes_[file.name] = with_uid_of(*present, file.bytes);
    }

    void plan_removals(const Paths& sources) {
        std::set<std::string> spare;
        for (const auto& [name, known] : earlier_) {
            if (record_.contains(name) || is_among(folder_ / name, sources)) {
                continue;
            }
            const std::optional<std::string> present = read_if_there(folder_ / name);
            const bool is_edited = present && !is_as_last_exported(name, *present);
            const bool must_go =
                !exported_.whole_folder.empty() && name.starts_with(exported_.whole_folder + '/');
            if (present && must_go) {
                removals_.insert(name);
            } else if (present && !is_edited) {
                spare.insert(name);
            }
            if (is_edited && must_go) {
                edits_.copied.push_back({name});
            }
        }
        // What is still needed stays on the record, so that it goes once it is not.
        for (const std::string& name : still_referred_to(folder_, spare, generated_)) {
            record_[name] = earlier_.at(name);
            spare.erase(name);
        }
        removals_.merge(spare);
    }

    /// Returns the copy's name, which no different file has.
    std::string keep_copy(const std::string& name) const {
        const std::string bytes = read_file(folder_ / name);
        std::string copy =
            free_name(name + std::string(edited_suffix), "-", [&](const std::string& other) {
                return read_if_there(folder_ / other).value_or(bytes) != bytes;
            });
        write_file(folder_ / copy, bytes);
        return copy;
    }

    const Exported& exported_;
    const fs::path& folder_;
    ExportRecord earlier_;
    ExportRecord record_;
    /// The files of this export that nobody has edited.
    std::set<std::string> generated_;
    std::map<std::string, std::string> writes_;
    std::set<std::string> removals_;
    HandEdits edits_;
};

} // namespace

Ledger read_ledger(const fs::path& folder) {
    return Ledger(read_if_there(folder / ledger_file_name).value_or(""));
}

HandEdits write_export(const Exported& exported, const fs::path& folder, Paths sources) {
    std::error_code error;
    const std::string home =
        (fs::weakly_canonical(fs::absolute(folder), error) / "").generic_string();
    std::erase_if(sources, [&](const fs::path& source) {
        return !fs::weakly_canonical(fs::absolute(source), error)
                    .generic_string()
                    .starts_with(home);
    });
    return FolderUpdate(exported, folder, sources).carry_out();
}

bool holds_an_export(const fs::path& folder) {
    return is_file(folder / record_name);
}

} // namespace ghostline
