// Joins two sets of changes to one project, such as unsaved edits and a `git pull`.
#pragma once

#include "model/project.h"

namespace ghostline {

/// Something that both sides changed, each in its own way.
struct Conflict {
    /// Such as `Area "Docks", layer "Terrain": you both painted cell 10, 5`.
    std::string text;
    /// The area that it is in, if any, and its pixels there, if it is not the area as a whole.
    Id area;
    std::optional<Rect> pixels;
};

struct Merged {
    Project project;
    /// Each is as the preferred side has it.
    std::vector<Conflict> conflicts;
};

/// Takes each cell, entity and field from whichever side changed it from `base`. The result can
/// always be saved and opened again.
Merged merge(const Project& base, const Project& mine, const Project& theirs, bool prefers_mine);

/// Lets a project that was read afresh share memory with `known` wherever the two are equal.
void share_what_is_equal(Project& fresh, const Project& known);

} // namespace ghostline
