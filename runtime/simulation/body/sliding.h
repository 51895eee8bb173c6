// A body that slides: a box, circle or capsule that moves as Godot's `move_and_slide` moves one.
// body.h sends such a body here. It never ends a move inside a solid.
#pragma once

#include "body/body.h"
#include "body/neighbourhood.h"

namespace ghostline {

/// Moves by one of the `steps` equal parts of a tick, in up to four sweeps, each along what the
/// last one met. A floor takes its speed downwards, and a wall its speed across.
void slide(Body& body, const Obstacles& obstacles, const Sliding& sliding, int steps);

// The rest are in sliding_carried.cpp.

/// How far it gets across by going up a step first. Nowhere, if there is no floor up there.
Position step_up(const Neighbourhood& near, const BodyShape& shape, Position centre,
                 Length distance);

/// Keeps its speed across, takes steps, and stays on a floor that goes down.
Position walk_sliding(const Obstacles& obstacles, const BodyBox& box, Length distance);

bool touches_floor(const Obstacles& obstacles, const BodyBox& box);

/// How far it is to a wall on that side, if there is one within `reach`.
std::optional<Length> distance_to_wall(const Obstacles& obstacles, const BodyBox& box, int side,
                                       Length reach);

/// As `carry` and `yield_to_platforms`.
void carry_sliding(Body& body, const Obstacles& obstacles, Position travel);
bool yield_sliding(Body& body, const Obstacles& obstacles);

} // namespace ghostline
