// What happened in a tick. The simulation only reports these; ghosts and effects consume them.
#pragma once

#include "stage/fixed.h"

#include <vector>

namespace ghostline {

enum class EventKind : std::uint8_t {
    jump,
    wall_jump,
    dash,
    slide,
    dash_slide_jump,
    perfect_jump,
    land,
    coin,
    checkpoint,
    exit,
    death,
};

struct Event {
    EventKind kind = EventKind::jump;
    Position at;
    /// -1 or 1: the way the hero was going.
    int direction = 1;
};

using Events = std::vector<Event>;

} // namespace ghostline
