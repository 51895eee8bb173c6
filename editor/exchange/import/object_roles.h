// What each object of an area comes to, given its subject, its shape and the others around it.
#pragma once

#include "import/draft.h"

namespace ghostline {

struct ObjectRole {
    Meaning meaning = Meaning::scenery;
    /// It follows its way.
    bool travels = false;
    /// It is only the way of another, and is left out.
    bool is_a_way = false;
    /// Another had as good a claim to be the spawn, or the exit.
    bool is_tied = false;
};

/// One for each of the area's objects. At most one is the spawn.
std::vector<ObjectRole> roles_of(const Draft& draft, const DraftArea& area);

bool are_boxes(const std::vector<DraftShape>& shapes);

} // namespace ghostline
