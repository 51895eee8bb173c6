// The project's problems as the editor lists them: the same as `check` finds.
#pragma once

#include "jobs/check_jobs.h"

namespace ghostline {

/// Those of the layout are there at once. Those that take a search join them as they are found, and
/// go as soon as an edit could have changed them.
class ProblemList {
public:
    const ProjectCheck& of(const Project& project, const CheckJobs& checks);

private:
    struct Entry {
        Shared<Area> area;
        std::vector<Verdict> problems;
    };

    /// True if any has changed.
    bool review_layouts(const Project& project);

    std::uint64_t destinations_ = 0;
    SharedRules rules_;
    Shared<Images> images_;
    std::uint64_t revision_ = 0;
    std::map<Id, Entry> entries_;
    ProjectCheck all_;
};

} // namespace ghostline
