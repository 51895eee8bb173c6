// What a user may mean by pointing at a place in an imported level.
#pragma once

#include "import/corrections.h"

namespace ghostline {

/// One thing, or all that are like it in some way.
struct Target {
    /// Such as `All 12 "door"`.
    std::string label;
    /// With the meaning that it has now.
    Correction correction;
    bool is_exported = false;
    /// In the area's pixels. There are at most a few thousand.
    std::vector<Rect> places;
};

/// The likeliest first. `area` is an index, and `reach` is for objects that are lines or points.
std::vector<Target> targets_at(const Draft& draft, std::size_t area, Point at, int reach);

Target target_of_subject(const Draft& draft, std::size_t area, std::size_t subject);

} // namespace ghostline
