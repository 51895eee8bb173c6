// What is wrong with the files of the open project.
#pragma once

#include "storage/art_watcher.h"
#include "storage/folder_watcher.h"

namespace ghostline {

/// Files that went bad while the project was open.
std::vector<std::string> file_problems(const Workspace& workspace, const ArtWatcher& art,
                                       const FolderWatcher& files);

} // namespace ghostline
