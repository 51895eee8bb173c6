#include "base/files.h"

#include "base/error.h"
#include "base/id.h"
#include "base/os.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

void make_folder(const fs::path& folder) {
    if (folder.has_relative_path() && !fs::exists(folder)) {
        make_folder(folder.parent_path());
        fs::create_directory(folder);
        os::flush_folder(folder.parent_path());
    }
}

/// A link is followed and the file's permissions are kept, as writing in place would.
void replace_file(const fs::path& path, std::string_view bytes) {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    const fs::file_status status = fs::status(target);
    // A rename would replace it regardless.
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw Error(path.string(), "cannot write: the file is read-only");
    }
    make_folder(target.parent_path());
    const fs::path temporary =
        target.parent_path() / fmt::format(".{}.tmp", to_string(IdSource::random().next()));
    try {
        os::write_new_file(temporary, bytes, target);
        os::move_over(temporary, target);
    } catch (const std::system_error&) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw;
    }
    os::flush_folder(target.parent_path());
}

} // namespace

bool path_exists(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

std::optional<std::uintmax_t> size_of_file(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    return error ? std::nullopt : std::optional(size);
}

void discard_folder(const fs::path& folder) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

std::string read_file(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        throw Error(path.string(), "cannot read: " + error.message());
    }
    if (size > largest_file_bytes) {
        throw Error(path.string(),
                    fmt::format("larger than the limit of {} MB", largest_file_bytes >> 20));
    }
    std::string bytes(size, '\0');
    std::ifstream stream(path, std::ios::binary);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw Error(path.string(), "cannot read: " + std::generic_category().message(errno));
    }
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    try {
        // Renaming over a device or a pipe, such as /dev/stdout, would replace it.
        if (fs::is_other(path)) {
            os::write_through(path, bytes);
        } else {
            replace_file(path, bytes);
        }
    } catch (const std::system_error& error) {
        throw Error(path.string(), "cannot write: " + error.code().message());
    }
}

void remove_file(const fs::path& path) {
    try {
        if (fs::remove(path)) {
            os::flush_folder(fs::absolute(path).parent_path());
        }
    } catch (const std::system_error& error) {
        throw Error(path.string(), "cannot remove: " + error.code().message());
    }
}

bool is_among(const fs::path& file, const Paths& files) {
    std::error_code ignored;
    return path_exists(file) && std::ranges::any_of(files, [&](const fs::path& other) {
               return fs::equivalent(file, other, ignored);
           });
}

void check_not_a_source(const fs::path& output, const Paths& sources) {
    if (is_among(output, sources)) {
        throw Error(output.string(), "this is also an input, and would be overwritten");
    }
}

std::vector<FolderEntry> entries_of(const fs::path& folder, std::error_code* failure) try {
    std::vector<FolderEntry> entries = os::list_folder(folder);
    std::ranges::sort(entries, {}, &FolderEntry::path);
    return entries;
} catch (const std::system_error& error) {
    if (failure != nullptr) {
        *failure = error.code();
    }
    return {};
}

void walk_folder(const fs::path& folder, const std::function<bool(const FolderEntry&)>& visit,
                 std::error_code* failure) {
    for (const FolderEntry& entry : entries_of(folder, failure)) {
        if (visit(entry) && entry.is_folder) {
            walk_folder(entry.path, visit, failure);
        }
    }
}

bool has_files(const fs::path& folder) {
    return !entries_of(folder).empty();
}

fs::path normal_folder(const fs::path& folder) {
    std::error_code ignored;
    return (fs::absolute(folder, ignored) / "").lexically_normal().parent_path();
}

std::string folder_name(const fs::path& folder) {
    return normal_folder(folder).filename().string();
}

std::string plain_file_name(std::string_view name) {
    constexpr std::size_t longest = 40;
    std::string plain = lowercase(name.substr(0, longest));
    std::ranges::replace_if(
        plain, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, ' ');
    const std::vector<std::string_view> words = split(plain, " ");
    return join({words.begin(), words.end()}, "-");
}

bool stays_inside(std::string_view path) {
    using namespace std::string_view_literals;
    const std::vector<std::string_view> parts = split(path, "/");
    return !parts.empty() && !path.starts_with('/') &&
           path.find_first_of("\\:\0"sv) == std::string_view::npos &&
           std::ranges::find(parts, "..") == parts.end();
}

} // namespace ghostline
