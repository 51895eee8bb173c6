#include "support/folders.h"

#include "base/files.h"
#include "base/id.h"

#include <cstdlib>

namespace ghostline::test {

namespace fs = std::filesystem;

fs::path source_path(const std::string& relative) {
    return fs::path(SOURCE_DIR) / relative;
}

fs::path fixture(const std::string& relative) {
    return source_path("tests/fixtures") / relative;
}

std::optional<fs::path> shared_data(const std::string& relative) {
    const char* elsewhere = std::getenv("GHOSTLINE_SHARED_DATA");
    const fs::path path =
        (elsewhere != nullptr ? elsewhere : source_path("../shared/data")) / relative;
    return fs::exists(path) ? std::optional(path) : std::nullopt;
}

std::map<std::string, std::string> files_in(const fs::path& folder) {
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(folder).generic_string()] =
                read_file(entry.path());
        }
    }
    return files;
}

ScratchFolder::ScratchFolder()
    : path_(fs::temp_directory_path() /
            ("ghostline-test-" + to_string(IdSource::random().next()))) {
    fs::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, std::string_view bytes) const {
    write_file(path_ / name, bytes);
    return *this / name;
}

} // namespace ghostline::test
