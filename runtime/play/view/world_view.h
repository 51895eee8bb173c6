// The rooms of the world around the one that is being drawn.
#pragma once

#include "drawing/painter.h"

#include <functional>

namespace ghostline {

/// Calls `visit(other, shift)` for each other room at the area's depth that can be seen in the
/// list. Meanwhile the list is in that room's pixels, which `shift` turns into the area's.
void for_each_room_in_view(DrawList& list, const Project& project, const Area& area,
                           const std::function<void(const Area&, Point shift)>& visit);

/// Fills what is in view and in none of the rectangles.
void fill_around(DrawList& list, const std::vector<Rect>& kept, Color color);

} // namespace ghostline
