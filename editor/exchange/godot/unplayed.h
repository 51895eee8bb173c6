// What Godot's scripts do not play: fights, and three of the movesets.
#pragma once

#include "base/error.h"
#include "checks/verdict.h"

namespace ghostline {

bool is_played_in_godot(Moveset moveset);

/// A line for each area that has any of it, and one for the user's sounds.
std::vector<std::string> left_out_of_godot_game(const Project& project);

/// Says where the game would stop, and what each area loses.
struct UnfinishableInGodot : Error {
    UnfinishableInGodot(const Project& project, const Area& stop);

    std::string area;
};

/// Throws that if, with those things gone, no way to the game's end is found. It searches only if
/// one of them can stand in the way, and the check's run through a world does not do without them.
void require_finishable_in_godot(const Project& project, const ProjectCheck& check);

} // namespace ghostline
