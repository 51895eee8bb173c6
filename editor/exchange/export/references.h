// Finds the files of an earlier export that the user's own scenes, scripts and maps still need.
#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace ghostline {

/// Those of `spare` that a file under `folder` names, by itself or through others of them. The
/// files in `generated` do not count. All names are from the folder.
std::set<std::string> still_referred_to(const std::filesystem::path& folder,
                                        std::set<std::string> spare,
                                        const std::set<std::string>& generated);

} // namespace ghostline
