// Edits to where areas lie in the world. A draft is part of a gesture.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// Around all the rooms at that depth. Empty if there are none.
std::optional<Rect> world_extent(const Project& project, int depth);

/// The last in the list of those at that point. May be null.
const Area* room_at(const Project& project, int depth, Vec2 point);

/// What the edges of a room that is dragged or drawn snap to: the grid of its cells and, from
/// within `reach`, the edges of other rooms.
struct WorldSnap {
    const Project& project;
    Id room;
    int depth = 0;
    int cell = 16;
    double reach = 0;

    /// Keeps its size.
    Rect moved(Rect bounds, Vec2 by) const;
    Point corner(Vec2 point) const;
};

/// Against the right of the open room if that is free, and else of the whole world.
void place_in_world(Workspace& workspace, Id area, int depth);
void take_out_of_world(Workspace& workspace);
void draft_world_place(Workspace& workspace, const WorldPlace& place);

/// A new area that fills `bounds`, and is opened. It is the template without its cells, its spawn
/// and its exits, and it is walled in except where a neighbour is open towards it.
void add_room(Workspace& workspace, Rect bounds, int depth);

/// The free place nearest the right of `beside`, for an area of that size.
WorldPlace free_place_for(const Project& project, const Area& area, const Area* beside, int depth);

} // namespace ghostline
