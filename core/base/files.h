// Whole files in and out. Every failure is an Error that names the file.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostline {

constexpr std::size_t largest_file_bytes = std::size_t{512} << 20;

/// All are false, too, where the system will not say.
bool path_exists(const std::filesystem::path& path);
bool is_file(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

/// Empty where it will not say.
std::optional<std::uintmax_t> size_of_file(const std::filesystem::path& path);

std::string read_file(const std::filesystem::path& path);

/// Writes through a temporary file and a rename, so that `path` is always whole: old or new.
/// Creates the folders on the way, and returns once the disk has it all.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Returns once the disk has forgotten it. A file that is not there is no failure.
void remove_file(const std::filesystem::path& path);

/// For a copy of our own, with all that is in it. What cannot be removed is left.
void discard_folder(const std::filesystem::path& folder);

using Paths = std::vector<std::filesystem::path>;

/// Whether the file is one of those, under whatever name.
bool is_among(const std::filesystem::path& file, const Paths& files);

/// Refuses an output that would replace one of the files that it is made from.
void check_not_a_source(const std::filesystem::path& output, const Paths& sources);

struct FolderEntry {
    std::filesystem::path path;
    bool is_folder = false;
    bool is_link = false;
};

/// In order of name. A folder that cannot be read has none, and `failure` is told why.
std::vector<FolderEntry> entries_of(const std::filesystem::path& folder,
                                    std::error_code* failure = nullptr);

/// Visits the entries, and goes into each folder for which `visit` returns true.
void walk_folder(const std::filesystem::path& folder,
                 const std::function<bool(const FolderEntry&)>& visit,
                 std::error_code* failure = nullptr);

/// True if `folder` exists and holds anything.
bool has_files(const std::filesystem::path& folder);

/// One absolute spelling of a folder, with no `..` and no slash at its end.
std::filesystem::path normal_folder(const std::filesystem::path& folder);

/// The folder's own name, however it was spelled: `.` and `game/` have one too.
std::string folder_name(const std::filesystem::path& folder);

/// The ASCII letters and digits of a name, lowered and joined by hyphens: safe on any system.
std::string plain_file_name(std::string_view name);

/// True if `path` is relative and cannot lead out of the folder that it starts from.
bool stays_inside(std::string_view path);

} // namespace ghostline
