#include "export/folder.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"

#include <fmt/core.h>

#include <map>

namespace ghostline {
namespace {

/// A line for each generated file: the hash of its bytes, and its name.
constexpr std::string_view record_name = ".ghostline-export";

std::string fingerprint(std::string_view bytes) {
    return fmt::format("{:016x}", hash_bytes(bytes));
}

std::map<std::string, std::string> read_record(const std::filesystem::path& folder) {
    std::map<std::string, std::string> fingerprints;
    const std::string text = holds_an_export(folder) ? read_file(folder / record_name) : "";
    for (const std::string_view line : split_lines(text)) {
        const std::size_t gap = line.find(' ');
        if (gap != std::string_view::npos && stays_inside(line.substr(gap + 1))) {
            fingerprints.emplace(line.substr(gap + 1), line.substr(0, gap));
        }
    }
    return fingerprints;
}

} // namespace

void write_export(const Exported& exported, const std::filesystem::path& folder, Paths sources) {
    namespace fs = std::filesystem;
    std::error_code error;
    const std::string home = (fs::weakly_canonical(fs::absolute(folder), error) / "").string();
    std::erase_if(sources, [&](const fs::path& source) {
        return !fs::weakly_canonical(fs::absolute(source), error).string().starts_with(home);
    });
    for (const ExportedFile& file : exported.files) {
        check_not_a_source(folder / file.name, sources);
    }
    std::map<std::string, std::string> stale = read_record(folder);
    std::string record;
    for (const ExportedFile& file : exported.files) {
        const fs::path path = folder / file.name;
        stale.erase(file.name);
        if (file.use != FileUse::starting_point) {
            record += fmt::format("{} {}\n", fingerprint(file.bytes), file.name);
        }
        // An engine imports again whatever has a new date.
        const bool exists = fs::is_regular_file(path, error);
        if (!exists || (file.use != FileUse::starting_point && read_file(path) != file.bytes)) {
            write_file(path, file.bytes);
        }
        if (file.use == FileUse::program) {
            fs::permissions(path,
                            fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                            fs::perm_options::add, error);
            if (error) {
                throw Error(path.string(), "cannot be made runnable: " + error.message());
            }
        }
    }
    for (const auto& [name, known] : stale) {
        if (fs::is_regular_file(folder / name, error) && !is_among(folder / name, sources) &&
            fingerprint(read_file(folder / name)) == known) {
            fs::remove(folder / name, error);
        }
    }
    write_file(folder / record_name, record);
}

bool holds_an_export(const std::filesystem::path& folder) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(folder / record_name, ignored);
}

} // namespace ghostline
