// How rooms join: the openings of a world, and the doors and variants that the seed decides.
#pragma once

#include "godot/entity_nodes.h"

namespace ghostline::godot {

/// For a room that others lie against: its openings, what is left of its edges, and as colliders
/// the part of those rooms that a hero can touch from here.
Node next_door_node(const EntityWriter& writer);

/// The dictionary `rooms` of game.gd.
std::string room_plan(const Project& project, const ScenePaths& paths);

} // namespace ghostline::godot
