// What every export gives: files in memory, so that a failure leaves nothing half made.
#pragma once

#include <string>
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
    /// The text of the Ledger, for the next export into the same folder. May be empty.
    std::string ledger;
    /// A folder of which the target reads every file, so that none of an earlier export may stay.
    std::string whole_folder;
};

} // namespace ghostline
