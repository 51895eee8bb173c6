// Where tests find their files, and where they may write.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace ghostline::test {

std::filesystem::path source_path(const std::string& relative);
std::filesystem::path fixture(const std::string& relative);

/// A path among other people's test files, which live beside the checkout in `../shared/data`
/// (or in $GHOSTLINE_SHARED_DATA). Empty when they are not there.
std::optional<std::filesystem::path> shared_data(const std::string& relative);

/// Every file under a folder, by its relative path.
std::map<std::string, std::string> files_in(const std::filesystem::path& folder);

/// A new empty folder, removed with everything in it at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::string operator/(const std::string& name) const { return (path_ / name).string(); }

    /// Writes a file, and returns its path.
    std::string write(const std::string& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

} // namespace ghostline::test
