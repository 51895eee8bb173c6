// How a hero goes on from one room of the world into the next.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// For a state that has just left `area` by an opening.
Entrant crossing_from(const State& state, const Area& area, const Opening& opening);

/// In place of the hero at rest that the state has. One who would be in something solid, such as a
/// lock on the very edge, has bumped into that.
void let_in(State& state, const Entrant& entrant, const Stage& stage);

bool is_by_an_opening(const Body& body, const Stage& stage);

} // namespace ghostline
