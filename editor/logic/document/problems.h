// Mistakes that can be seen in an area without playing it.
#pragma once

#include "model/project.h"

namespace ghostline {

struct Problem {
    Id area;
    std::string text;
    /// Where to look, and what to select. Either may be empty.
    std::optional<Vec2> place;
    Id entity;
};

std::vector<Problem> find_problems(const Project& project, const Area& area);

/// The problems of every area, worked out again only for those that changed.
class ProblemList {
public:
    const std::vector<Problem>& of(const Project& project);

private:
    struct Entry {
        Shared<Area> area;
        std::vector<Problem> problems;
    };

    /// Of what one area's problems depend on in the others, and of the tuning.
    std::uint64_t context_ = 0;
    std::map<Id, Entry> entries_;
    std::vector<Problem> all_;
};

} // namespace ghostline
