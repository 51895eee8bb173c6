#include "formats/save_journal.h"

#include "base/files.h"

#include <fmt/core.h>

#include <sstream>

namespace ghostline {
namespace {

constexpr std::string_view journal_name = ".unfinished-save";

/// Zero if there is no such file.
std::uint64_t hash_of_file(const std::filesystem::path& path) {
    return is_file(path) ? hash_bytes(read_file(path)) : 0;
}

} // namespace

// Each entry is a line with the hash of the file that it replaces and two lengths, and then the
// name and the new bytes.
std::map<std::string, std::string> read_journal(const std::filesystem::path& folder) {
    std::map<std::string, std::string> unwritten;
    const std::string text = has_journal(folder) ? read_file(folder / journal_name) : "";
    for (std::string_view rest = text; rest.find('\n') != std::string_view::npos;) {
        std::istringstream line(std::string(rest.substr(0, rest.find('\n'))));
        rest.remove_prefix(rest.find('\n') + 1);
        std::uint64_t replaced = 0;
        std::size_t name_size = 0;
        std::size_t size = 0;
        if (!(line >> replaced >> name_size >> size) || name_size > rest.size() ||
            size > rest.size() - name_size) {
            return {};
        }
        const std::string name(rest.substr(0, name_size));
        if (stays_inside(name) && hash_of_file(folder / name) == replaced) {
            unwritten[name] = rest.substr(name_size, size);
        }
        rest.remove_prefix(name_size + size);
    }
    return unwritten;
}

bool has_journal(const std::filesystem::path& folder) {
    return path_exists(folder / journal_name);
}

void begin_journal(const std::filesystem::path& folder, const std::vector<ProjectFile>& files) {
    std::string text;
    for (const auto& [name, bytes] : files) {
        text += fmt::format("{} {} {}\n", hash_of_file(folder / name), name.size(), bytes.size());
        text.append(name).append(bytes);
    }
    // One that could not be read back would stop the project from opening.
    text.size() <= largest_file_bytes ? write_file(folder / journal_name, text)
                                      : end_journal(folder);
}

void end_journal(const std::filesystem::path& folder) {
    remove_file(folder / journal_name);
}

} // namespace ghostline
