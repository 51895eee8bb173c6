// Judges the game that ships: that it can be finished, that each area can always be left, that kept
// routes arrive, and that promises hold. docs/search-checks.md explains how.
#pragma once

#include "checks/legs.h"

namespace ghostline {

/// With one of these, a check after an edit searches only where the edit could matter.
struct CheckMemo {
    SearchMemo searches;
    Memo<AreaCheck> areas;
};

struct CheckRequest {
    using JudgeArea = std::function<void(std::size_t index)>;

    CheckMemo* memo = nullptr;
    /// The area to judge before the others.
    Id first;
    /// Told of the check so far. An area that is still to come has an empty id.
    std::function<void(const ProjectCheck&)> on_progress;
    ShouldStop should_stop;
    /// In place of the memo and the progress: judges the areas with these indices, on any threads.
    std::function<void(std::span<const std::size_t>, const JudgeArea&)> for_each_area;
};

/// Both always give the same answer, unless they are stopped: then the answer means nothing.
ProjectCheck check_project(const Project& project, const CheckRequest& request = {});
/// One area's part of that. `area` is one of the project's.
AreaCheck check_area(const Project& project, const Area& area, const ShouldStop& should_stop = {});

} // namespace ghostline
