// The game itself. Play, ghosts and the route finder all go through this one `step`.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// The state at tick 0, with the hero's feet at `feet`.
State start_state(const Stage& stage, Point feet);
/// With this in place of the stage's own head start.
State start_state(const Stage& stage, Point feet, const HeadStart& head_start);

/// Advances one tick. After a death or an exit only the clock runs. `events` may be null.
void step(State& state, Input input, const Stage& stage, Events* events);

/// The same for equal states on every machine.
std::uint64_t hash_state(const State& state);

/// The state after playing the inputs from `feet`.
State state_after(const Stage& stage, Point feet, std::span<const Input> inputs);

} // namespace ghostline
