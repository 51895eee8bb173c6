// What every export gives: files in memory, so that a failure leaves nothing half made.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace ghostline {

enum class FileUse {
    /// Written on every export.
    generated,
    /// The user's from then on: written only if it is not there.
    starting_point,
    /// Generated, and may be run.
    program,
};

struct ExportedFile {
    /// From the export's folder, with forward slashes.
    std::string name;
    std::string bytes;
    FileUse use = FileUse::generated;
};

struct Exported {
    std::vector<ExportedFile> files;
    /// What the target cannot carry.
    std::vector<std::string> warnings;
};

/// Gives out file names that are safe and distinct on any system, whatever users have typed.
class FileNames {
public:
    /// Such as `the-vault`, then `the-vault-2`. `fallback` is for a name with nothing usable in it.
    std::string take(std::string_view name, std::string_view fallback);

private:
    std::set<std::string> taken_;
};

} // namespace ghostline
