// Joins two sets of changes to one project, such as unsaved edits and a `git pull`.
#pragma once

#include "model/project.h"

namespace ghostline {

struct Merged {
    Project project;
    /// What both changed, by name. Each is whole from one side.
    std::vector<std::string> conflicts;
};

/// Area by area and tileset by tileset, takes whichever side changed it from `base`.
Merged merge(const Project& base, const Project& mine, const Project& theirs, bool prefers_mine);

} // namespace ghostline
