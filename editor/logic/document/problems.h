// Mistakes that can be seen in an area without playing it.
#pragma once

#include "model/encounters.h"

namespace ghostline {

struct Problem {
    Whereabouts where;
    std::string text;
    /// Where to look in the area.
    std::optional<Vec2> place;
};

std::vector<Problem> find_problems(const Project& project, const Area& area);

/// The problems of the definitions and of every area, worked out again only for those that changed.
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
    std::pair<std::vector<Shared<EnemyType>>, std::vector<Shared<Weapon>>> definitions_;
    std::map<Id, Entry> entries_;
    std::vector<Problem> all_;
};

} // namespace ghostline
