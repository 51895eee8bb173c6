// What a file does not say, and the user can: the hero, and where a level starts and ends.
// Each settles the doubts that it answers.
#pragma once

#include "model/project.h"

namespace ghostline {

/// In place of the area's own.
void place_spawn(Area& area, Point feet);
/// One cell large, in place of all of the area's own.
void place_exit(Area& area, Point feet);
/// One that becomes the exit takes the place of an exit that was a doubtful guess.
void set_edge(Area& area, Side side, Edge kind);
Edge edge_of(const Area& area, Side side);

// These are for every area, and for the template.

void set_moves(Project& project, Moveset moveset, Abilities abilities);
void set_hero_size(Project& project, Size size);
/// Of one full jump, in pixels. It is 0 for a hero who flies.
double jump_height(const Project& project);
void set_jump_height(Project& project, double pixels);

} // namespace ghostline
