// Puts an export on disk, beside whatever else is in its folder, and loses nothing that is there.
#pragma once

#include "base/files.h"
#include "export/exported.h"
#include "export/ledger.h"

namespace ghostline {

/// Added to the name of the copy that keeps a user's version of a file.
constexpr std::string_view edited_suffix = ".edited";

/// What became of the files that an export found changed, by their names from its folder.
struct HandEdits {
    struct Copy {
        std::string name;
        std::string kept_as;
    };

    /// The export had to replace or remove these.
    std::vector<Copy> copied;
    /// It had nothing new for these, so they are as the user left them.
    std::vector<std::string> left;
};

/// What earlier exports into the folder have given out.
Ledger read_ledger(const std::filesystem::path& folder);

/// Writes the generated files, and removes those of earlier exports that nothing needs any more.
/// Every other file stays. It refuses, before writing anything, to replace one of the project's
/// `sources`.
HandEdits write_export(const Exported& exported, const std::filesystem::path& folder,
                       Paths sources = {});

bool holds_an_export(const std::filesystem::path& folder);

} // namespace ghostline
