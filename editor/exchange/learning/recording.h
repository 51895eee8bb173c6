// Someone's play in their own game: what they held, and where their hero was, on each of its ticks.
#pragma once

#include "base/geometry.h"
#include "movement/input.h"

#include <string>

namespace ghostline {

/// After one tick. Velocity is in pixels a second.
struct RecordedTick {
    Input input;
    Vec2 feet;
    Vec2 velocity;
    bool on_floor = false;
};

using Recording = std::vector<RecordedTick>;

/// Ten minutes at 240 ticks a second.
constexpr std::size_t most_recorded_ticks = 144'000;

/// A CSV with the columns `tick,x,y,vx,vy,on_floor`, in any order, and a row for each tick from 1.
/// It has no inputs yet.
Recording parse_recording(std::string_view csv);
std::string format_recording(const Recording& recording);

/// Cuts it to the shorter of the two. Rows that show each press a tick late, as when they were
/// taken before the hero moved, are brought forward. Throws an Error if there are too few inputs.
void add_inputs(Recording& recording, const Inputs& inputs);
Inputs inputs_of(const Recording& recording);

/// From how far the hero goes in a tick, for its speed. 0 if it never moves.
double ticks_a_second(const Recording& recording);

/// The hero was put somewhere else on that tick, as after a death.
bool is_teleport(const Recording& recording, std::size_t tick, double rate);

struct WantedMove {
    /// Such as "a short tap of jump".
    std::string_view name;
    /// Without it, even a plain route may be wrong.
    bool is_needed = false;
    bool is_seen = false;
};

/// What a recording has to show for each of a hero's numbers to be known.
std::vector<WantedMove> wanted_moves(const Recording& recording, double rate);

} // namespace ghostline
