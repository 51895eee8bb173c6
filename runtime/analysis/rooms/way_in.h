// Where a hero is put down at an opening: after a death, and for a ghost of one room.
#pragma once

#include "stage/stage.h"

namespace ghostline {

struct WayIn {
    Point feet;
    /// A hero who is put there stands, or floats. At the top of a room, none does.
    bool is_footing = false;
    /// It is in the opening, so anyone who came through could have stopped there.
    bool is_at_opening = false;
};

/// The nearest safe floor or, for an opening at the top or with no floor near, just inside it.
WayIn way_in_by(const Stage& stage, const Opening& opening);

} // namespace ghostline
