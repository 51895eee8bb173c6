// What the classic hero does at a wall: slides down it, jumps off it, and climbs it.
#pragma once

#include "movesets/classic/classic.h"

namespace ghostline {

using ClassicTick = MovesetTick<Classic>;

/// Remembers a wall that the last move touched, for a jump off it.
void note_wall(ClassicTick& tick);

/// Pressing towards a wall slows a fall.
void slow_at_wall(ClassicTick& tick);

/// The sideways part of a wall jump.
void kick_off_wall(ClassicTick& tick);

/// Takes hold of a wall, keeps hold or lets go. True while it has one.
bool keep_grip(ClassicTick& tick);

/// A platform that it grips takes it along.
void ride_wall(ClassicTick& tick);

void spend_stamina(ClassicTick& tick, int ticks);

} // namespace ghostline
