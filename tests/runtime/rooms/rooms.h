// Rooms for tests.
#pragma once

#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {

/// Doors at both ends of the first area, on the floor of its last row. Gives the left one first.
inline std::pair<Id, Id> add_side_doors(Project& project) {
    const Rect room = first_area(project).bounds;
    const int top = room.bottom() - 16 - Door{}.size.height;
    const Id left = place(project, {0, top}, Door{});
    return {left, place(project, {room.right() - 16, top}, Door{.side = Side::right})};
}

inline Variation& variation_of(Project& project, Id entity) {
    return edit_entity(edit_first_area(project), entity).variation;
}

} // namespace ghostline::test
