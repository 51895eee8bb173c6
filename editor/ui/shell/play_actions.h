// Going into play and out again, and what can be done with a ghost.
#pragma once

#include "shell/ui.h"

namespace ghostline {

/// From the spawn, or from a place in the area.
void start_playing(Ui& ui, std::optional<Vec2> from);

/// Goes back to where the user was. Does nothing if there is no game.
void stop_playing(Ui& ui);

/// Takes the ghost's place at the playhead, paused.
void take_over(Ui& ui, const Ghost& ghost);

/// Gives the game this frame's time and keys.
void advance_game(Ui& ui);

/// Asks for a name, and saves the ghost with the area.
void ask_to_keep(Ui& ui, const std::shared_ptr<const Ghost>& ghost);

void race(Ui& ui, GhostKey ghost);

} // namespace ghostline
