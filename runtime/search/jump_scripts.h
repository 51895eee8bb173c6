// How each jump of the guide is played, in each moveset.
#pragma once

#include "search/jump_guide.h"

namespace ghostline {

/// Those that the guide shows, if the hero's abilities allow them.
std::vector<GuideJump> guide_jumps_of(Moveset moveset);

/// Puts a hero who is running the way that it faces on the very brink of the jump.
void wind_up(Hero& hero, GuideJump jump);

/// What to hold next, going in `direction`.
Input scripted_input(const State& state, GuideJump jump, int direction);

/// Whether a run was the jump that it set out to be.
bool is_jump_made(const Trace& trace, GuideJump jump);

} // namespace ghostline
